#include "reference/toy_models.h"

#include "domain/text.h"
#include "models/text_stem.h"
#include "reference/inputs.h"

namespace paralens::test {
namespace {

TokenIds toyTokens(const std::string& text, std::size_t /*maxTokens*/) {
    TokenIds tokens{1};
    for (const std::string& word : lowerWords(text)) {
        tokens.push_back(2 + static_cast<std::int64_t>(stableHash(word) % 600));
    }
    return tokens;
}

} // namespace

ModelSetup toySetup(const Architecture& architecture, const SettingTexts& changes, Compute compute) {
    ModelSetup setup = toyDualEncoder(compute.device, 1);
    setup.compute = compute;
    setup.isReduced = architecture.isReduced;
    setup.settings = architecture.defaults;
    // Any narrower, and these do not learn to tell texts apart in the steps that paralens-parity gives them.
    const bool needsRoom = architecture.name == "2dtan" || architecture.name.starts_with("bmdetr");
    setup.settings.width = needsRoom ? 48 : 16;
    setup.settings.layers = std::min(setup.settings.layers, 2);
    setup.settings.clips = 8;
    setup.settings.rank = std::min(setup.settings.rank, 8);
    setup.settings.dropout = 0.1;
    setup.settings.learningRate = setup.settings.textLearningRate = 5e-3;
    if (!architecture.isReduced && setup.settings.text == TextKind::Lstm) {
        // The published LSTM has a size of its own, which is not tiny.
        setup.settings.text = TextKind::Frozen;
    }
    setup.settings = architecture.changed(setup.settings, changes);
    if (architecture.readsTokens()) {
        setup.textStem = [compute](std::optional<int> topLayers) {
            return std::make_shared<TextStem>(tinyCheckpoint("bert"), compute, toyTokens, topLayers);
        };
    }
    return setup;
}

std::unique_ptr<BaseModel> toyModel(const Architecture& architecture, const SettingTexts& changes,
                                    Compute compute) {
    return architecture.make(toySetup(architecture, changes, compute));
}

std::vector<TrainingItem> toyItemsFor(const Architecture& architecture) {
    std::vector<TrainingItem> items = architecture.task == Task::Answering ? toyQuestions() : toyItems();
    for (std::size_t index = 0; index < items.size(); ++index) {
        auto& [example, set, attributes, verbSwaps] = items[index];
        attributes = {"a handle", "a rim"};
        verbSwaps = {"paints cup"};
        if (architecture.task == Task::Retrieval || architecture.isWeaklySupervised) {
            example.claim.target.span.reset();
        } else if (architecture.task == Task::Answering) {
            example.wrongAnswers = {set.variants[2].text, set.variants[3].text};
        } else {
            // The action moves about, so that one constant span is mostly wrong.
            const auto shift = static_cast<long>(index % 3) * 3 - 2;
            const long kept = std::min(shift, 3L);
            VideoFeatures moved = *example.video;
            std::ranges::rotate(moved.frames.values,
                                moved.frames.values.begin() + (8 - kept) % 8 * static_cast<long>(kToyWidth));
            example.video = std::make_shared<VideoFeatures>(moved);
            example.claim.target.span =
                Span{2.0 + static_cast<double>(kept), 5.0 + static_cast<double>(kept)};
        }
        set.variants[0].s1 = set.variants[1].s2 = 0.9;
        set.variants[0].s2 = set.variants[1].s1 = 0.1;
    }
    return items;
}

} // namespace paralens::test
