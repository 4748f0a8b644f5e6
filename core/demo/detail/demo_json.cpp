#include "demo/detail/demo_json.h"

#include "domain/error.h"
#include "domain/json.h"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    // NOLINTNEXTLINE(readability-identifier-naming)
    static void to_json(json& tree, const std::optional<T>& value) { tree = value ? json(*value) : json(); }
    // NOLINTNEXTLINE(readability-identifier-naming)
    static void from_json(const json& tree, std::optional<T>& value) {
        value = tree.is_null() ? std::nullopt : std::optional<T>(tree.get<T>());
    }
};

namespace paralens {

// The format is these lists, by their fields' names, and these names of values. A name that is not listed is
// read as the first.
NLOHMANN_JSON_SERIALIZE_ENUM(VariantKind, {{VariantKind::Original, "original"},
                                           {VariantKind::Positive, "positive"},
                                           {VariantKind::Negative, "negative"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Step, {{Step::None, ""}, {Step::Word, "word"}, {Step::Structure, "structure"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Component, {{Component::None, ""},
                                         {Component::Subject, "subject"},
                                         {Component::Verb, "verb"},
                                         {Component::Object, "object"},
                                         {Component::Modifier, "modifier"},
                                         {Component::Preposition, "preposition"}})
NLOHMANN_JSON_SERIALIZE_ENUM(ModelKind, {{ModelKind::Files, "files"},
                                         {ModelKind::Encoder, "encoder"},
                                         {ModelKind::Features, "features"},
                                         {ModelKind::Worker, "worker"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Condition, {{Condition::Original, "original"},
                                         {Condition::OriginalPaired, "original_paired"},
                                         {Condition::Rewritten, "rewritten"},
                                         {Condition::Worst, "worst"},
                                         {Condition::HardNegative, "hard_negative"},
                                         {Condition::Consistency, "consistency"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Difference::Verdict,
                             {{Difference::Verdict::TooFewVideos, "too few videos"},
                              {Difference::Verdict::Better, "better"},
                              {Difference::Verdict::Worse, "worse"},
                              {Difference::Verdict::NotDistinguishable, "not distinguishable"}})
NLOHMANN_JSON_SERIALIZE_ENUM(DemoCase::Role, {{DemoCase::Role::Stop, "stop"},
                                              {DemoCase::Role::Regression, "regression"},
                                              {DemoCase::Role::Draw, "draw"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Sampling::Unit,
                             {{Sampling::Unit::PerSecond, "second"}, {Sampling::Unit::PerVideo, "video"}})

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Span, startSeconds, endSeconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScoredSpan, span, score)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Grounding, span, frameLogits, ranked)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Video, id, path, fingerprint, durationSeconds, decodableSeconds,
                                   featureFiles)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Query, id, videoName, videoId, text, split, span, options, answer,
                                   otherSpans, type, videoSeconds, labelled)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Variant, text, kind, step, component, generator, parent,
                                   meanLogProbability, entailment, rougeL, treeDistance, rejection, s1, s2,
                                   weight, prompt, model, fluencyLoss)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WordWeight, word, s1, component)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Attribute, text, owner, generator, rejection, cluster, mapX, mapY)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VariantSet, variants, words, attributes, negativesAreAnswers, shortfall)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelName, model, recipe)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelPair, base, enhanced)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Run, recipe, seed, encoder, sampling, usedLabels, queries,
                                   longestVideoSeconds, model, architecture, name, settings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ResolvedModel, kind, name, runs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Target, span, answer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RetrievedVideo, video, logit, bestSeconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, grounding, iou, targetLogit, rank, top, answer, optionLogits,
                                   isWeak)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AttributeChoice, logits, chosen)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BridgingBreakdown::Term, negative, loss, chosen)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BridgingBreakdown::Row, positive, terms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BridgingBreakdown, rows, total)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LossRecord, step, positive, weight, losses)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelReport, model, gap, target, bins, gallerySize, outcomes, attributes,
                                   bridging, loggedLosses)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProbeResult, video, query, set, frozenIn, base, enhanced, wordingSeen,
                                   outside, videoSeen, hasOtherSeeds, caveats, focus)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Interval, low, high)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Estimate, value, interval, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Difference, condition, metric, estimate, p, verdict, fixed, broken,
                                   isPrimary)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RobustnessRow, name, isBlind, seeds, missing, cells)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Slice, family, name, condition, metric, byRow, difference)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RobustnessTable, title, conventions, primaryMetric, metrics, queries,
                                   videos, queriesWithRewrites, queriesWithNegatives, rows, differences,
                                   slices, notes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CaseStanding, worse, equal, better)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DemoCase, role, note, result, standing)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sampling, frames, unit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(IndexSettings, encoder, sampling)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FeatureSet, name, width, textEncoder)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LiveSetup::Training, run, wordingKeys, videoIds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LiveSetup, models, index, rewriteSettings, featureSets, trainings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Demo, title, cases, table, credits, live)

namespace {

constexpr int kDemoVersion = 1;
constexpr const char* kDemoVersionKey = "paralens_demo";

} // namespace

std::string demoInJson(const Demo& demo) {
    nlohmann::json tree = demo;
    tree[kDemoVersionKey] = kDemoVersion;
    return tree.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Demo demoFromJson(const std::string& text, const std::filesystem::path& file) {
    try {
        const auto tree = parseJson(text);
        if (tree.at(kDemoVersionKey).get<int>() > kDemoVersion) {
            throw Error(file.string(), "it is from a newer version", "Update ParaLens");
        }
        if (Demo demo = tree.get<Demo>(); isSound(demo)) {
            return demo;
        }
    } catch (const nlohmann::json::exception& error) {
        throw Error(file.string(), std::string("it is not a demo of ParaLens (") + error.what() + ")");
    }
    throw Error(file.string(), "it is damaged, or ParaLens did not write it", "Ask for it again");
}

} // namespace paralens
