#include "review/critic.h"

namespace paralens {

std::span<const CriticEntry> critics() {
    using enum Reason;
    static constexpr std::array<CriticEntry, 9> kTable{
        {{Critic::Content, "content and grammar", ItemKind::Positive, {DetailChanged, Ungrammatical}},
         {Critic::Meaning, "O1, meaning", ItemKind::Positive, {MeaningChanged, Relabelled}},
         {Critic::Form, "O2, form", ItemKind::Positive, {TooSimilar, TooSimilar}},
         {Critic::Fluency, "fluency", ItemKind::Positive, {Ungrammatical, Ungrammatical}},
         {Critic::Diversity, "O3, diversity", ItemKind::Positive, {TooSimilar, TooSimilar}},
         {Critic::Falsity, "falsity", ItemKind::Negative, {TrueOfClip, Relabelled}},
         {Critic::Visibility, "attribute visibility", ItemKind::Attribute, {NotVisible, NotVisible}},
         {Critic::AttributeTruth, "attribute O1, truth", ItemKind::Attribute, {WrongSense, WrongSense}},
         {Critic::AttributeRepeats, "attribute O3, repeats", ItemKind::Attribute, {TooSimilar, TooSimilar}}}};
    return kTable;
}

std::optional<Critic> criticOf(const ReviewItem& item) {
    const std::string& why = item.rejection;
    if (why.empty() || why.starts_with("passed")) {
        return std::nullopt;
    }
    if (item.kind == ItemKind::Negative) {
        return Critic::Falsity;
    }
    if (item.kind == ItemKind::Attribute) {
        return why.starts_with("O1")   ? Critic::AttributeTruth
               : why.starts_with("O3") ? Critic::AttributeRepeats
                                       : Critic::Visibility;
    }
    return why.starts_with("O1")            ? Critic::Meaning
           : why.starts_with("O2")          ? Critic::Form
           : why.starts_with("O3")          ? Critic::Diversity
           : why.starts_with("reads badly") ? Critic::Fluency
                                            : Critic::Content;
}

} // namespace paralens
