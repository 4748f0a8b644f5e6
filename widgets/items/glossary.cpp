#include "widgets/items/glossary.h"

#include <algorithm>

namespace paralens {

std::vector<Glossary::Entry> Glossary::entries() {
    using enum Topic;
    return {
        {Wordings, "Q", tr("The original query, or anchor.")},
        {Wordings, "P1, P2…", tr("A positive: the same meaning in other words.")},
        {Wordings, "N1, N2…",
         tr("A negative: the original with one component changed, so that it is false.")},
        {Wordings, "N1·P2", tr("The change of N1, made in P2.")},
        {Critics, "O1", tr("The critic of meaning: a positive and the original must entail each other.")},
        {Critics, "O2",
         tr("The critic of difference: a positive must differ from the original in words or syntax.")},
        {Critics, "O3", tr("The critic of variety: of positives that are too alike, one stays.")},
        {Critics, "ROUGE-L", tr("How much of two texts is the same words in the same order, from 0 to 1.")},
        {Grounding, "IoU", tr("The overlap of a span with the true one, over their union. 1 is exact.")},
        {Grounding, tr("Curve"),
         tr("The model's logit for the wording at each moment. All curves share one scale.")},
        {Grounding, tr("Dashed span"),
         tr("Weak evidence for a typed sentence: one of 19 unrelated sentences scores higher on this "
            "video.")},
        {Retrieval, tr("Rank"), tr("The place of the right video, or text, among its rivals. 1 is best.")},
        {Retrieval, tr("Cosine"), tr("How alike two videos' mean frames are. 1 is the same.")},
        {Answers, tr("Share"), tr("The softmax of a model's logits over the options. ▸ marks its answer.")},
        {Attributes, tr("Map"),
         tr("Attributes that mean similar things lie close together; the axes have no unit. Shapes are "
            "clusters, "
            "crosses were removed, and the inner and outer ring mark the base's and the enhanced model's "
            "choice.")},
        {Attributes, tr("Logit"), tr("A model's score for a text on the video, over its temperature τ.")},
        {Loss, "S1",
         tr("How far the sentence's meaning moves without a word. A positive has that of the words it "
            "changed.")},
        {Loss, "S2", tr("How well a positive agrees with the other wordings.")},
        {Loss, "w", tr("S1 × S2, as a share of all wordings: the weight of a positive in the loss.")},
        {Loss, "l(p, n)",
         tr("The loss of positive p against negative n. 0.69 is a tie; above it, n scores higher.")},
        {Loss, "Σ w·max",
         tr("The bridging loss: each positive's largest l(p, n), marked ▸, times its w, summed.")},
        {Loss, "λ", tr("The weight of the bridging loss beside the model's own.")},
        {Table, "R1@0.5", tr("How often the first span has an IoU of 0.5 or more. mIoU is the mean IoU.")},
        {Table, "t2v/R1, v2t/R1",
         tr("How often the right video, or text, comes first. MdR and MnR are the median and mean rank.")},
        {Table, "✓, ✗",
         tr("A difference that is better, or worse, beyond chance. One with neither is not "
            "distinguishable.")},
        {Table, tr("Blind rows"),
         tr("What can be scored without reading the query, or without seeing the video.")},
        {Table, tr("Fixed, broken"),
         tr("The queries on which the enhanced model does better, and worse, than the base.")}};
}

QString Glossary::on(std::initializer_list<Topic> topics) {
    QStringList lines;
    for (const Entry& entry : entries()) {
        if (std::ranges::count(topics, entry.topic) > 0) {
            lines += tr("%1: %2").arg(entry.symbol, entry.meaning);
        }
    }
    return lines.join('\n');
}

} // namespace paralens
