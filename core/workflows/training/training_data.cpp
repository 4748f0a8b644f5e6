#include "workflows/training/training_data.h"

#include "domain/error.h"
#include "domain/random.h"
#include "domain/text.h"
#include "files/files.h"
#include "models/plugin/attribute_choice.h"
#include "workflows/corpus.h"
#include "workflows/review/approved.h"
#include "workflows/rewrite.h"

#include <algorithm>
#include <set>

namespace paralens {
namespace {

constexpr std::size_t kFewestVideosToHoldOut = 20;
constexpr std::size_t kVideosForEachHeldOut = 10;

std::string trainingSplitOf(const Corpus& corpus, const std::string& split) {
    if (!split.empty()) {
        return asciiLower(split);
    }
    for (const std::string_view name : {kTrainSplit, kTypedSplit}) {
        if (corpus.hasSplit(name)) {
            return std::string(name);
        }
    }
    throw Error("Training", "the project has no query in the split \"train\", and no typed sentence",
                "Import training queries, or type a few sentences in the window");
}

std::optional<Task> taskOfLabels(const Architecture& architecture) {
    return architecture.isWeaklySupervised ? Task::Retrieval : architecture.task;
}

/// The split's queries that the model can learn from, in the order of their content.
std::vector<Query> usableQueries(const Corpus& corpus, const std::string& split, const ModelFactory& factory,
                                 const Architecture& architecture) {
    std::vector<Query> queries = corpus.split(split);
    if (architecture.isWeaklySupervised) {
        // From here on they are captions, for the choice of negatives and attributes too.
        for (Query& query : queries) {
            query.span.reset();
            query.otherSpans.clear();
        }
    }
    std::erase_if(queries, [&](const Query& query) {
        const Video& video = *corpus.videoWithId(query.videoId);
        return !query.labelled || !factory.canSee(video) ||
               query.task() != taskOfLabels(architecture).value_or(query.task()) ||
               (query.span && query.span->startSeconds >= video.decodableSeconds);
    });
    std::ranges::sort(queries, {}, [&](const Query& query) {
        const Span span = query.span.value_or(Span());
        return std::tuple<const std::string&, std::int64_t, const std::string&, double, double,
                          const std::vector<std::string>&>(corpus.videoWithId(query.videoId)->fingerprint,
                                                           query.videoId, query.text, span.startSeconds,
                                                           span.endSeconds, query.options);
    });
    return queries;
}

/// A tenth of the videos, the same for every seed and recipe.
std::set<std::int64_t> videosToHoldOut(const Corpus& corpus, std::span<const Query> queries) {
    std::set<std::pair<std::uint64_t, std::int64_t>> shuffled;
    for (const Query& query : queries) {
        shuffled.emplace(stableHash(digestOf(corpus.videoWithId(query.videoId)->name())), query.videoId);
    }
    std::set<std::int64_t> heldOut;
    for (const auto& entry : shuffled) {
        if (shuffled.size() >= kFewestVideosToHoldOut &&
            heldOut.size() < shuffled.size() / kVideosForEachHeldOut) {
            heldOut.insert(entry.second);
        }
    }
    return heldOut;
}

void addValidation(Project& project, const ModelFactory& factory, const Architecture& architecture,
                   const std::string& split, TrainingData& data) {
    const Corpus corpus = loadCorpus(project, SpanForm::Raw);
    std::vector<Query> queries;
    if (split != "val" && corpus.hasSplit("val")) {
        queries = usableQueries(corpus, "val", factory, architecture);
    }
    if (queries.empty()) {
        const std::set<std::int64_t> heldOut = videosToHoldOut(corpus, data.queries);
        queries = usableQueries(corpus, split, factory, architecture);
        std::erase_if(queries, [&](const Query& query) { return !heldOut.contains(query.videoId); });
        std::erase_if(data.queries, [&](const Query& query) { return heldOut.contains(query.videoId); });
        for (const std::int64_t id : heldOut) {
            data.heldOutVideos.push_back(corpus.videoWithId(id)->name());
        }
    }
    data.validation = originalsOf(std::move(queries));
    for (const std::size_t query : data.validation.firstQueries()) {
        data.validationVideos.push_back(
            refreshed(project, *corpus.videoWithId(data.validation.queries[query].videoId)));
    }
}

void addItems(ModelFactory& factory, TrainingData& data) {
    const std::vector<SharedFeatures> features = factory.featuresOf(data.videos);
    const std::unique_ptr<BaseModel> untrained = data.usesLabels ? nullptr : factory.untrained();
    for (std::size_t video = 0; const Query& query : data.queries) {
        video += data.videos[video].id != query.videoId ? 1 : 0;
        Example example{features[video],
                        {query.text, {query.span, query.rightAnswer()}},
                        query.options,
                        query.otherSpans};
        std::erase(example.wrongAnswers, query.rightAnswer());
        if (untrained) {
            example.claim.target.span = untrained->ground(*example.video, {&query.text, 1}).front().span;
        }
        data.items.push_back({std::move(example)});
    }
}

std::string digestOfQueries(std::span<const Query> queries) {
    std::string all;
    for (const Query& query : queries) {
        all += concat(query.videoId, '\t', query.text, '\t', joined(query.options, "\t"), '\t', query.answer);
        for (const Span& span : query.spans()) {
            all += concat('\t', fixed(span.startSeconds, 3), '\t', fixed(span.endSeconds, 3));
        }
        all += '\n';
    }
    return digestOf(all);
}

} // namespace

TrainingData chosenData(Project& project, const ModelFactory& factory, const Architecture& architecture,
                        const std::string& split) {
    const Corpus corpus = loadCorpus(project);
    const std::string chosen = trainingSplitOf(corpus, split);
    TrainingData data{.queries = usableQueries(corpus, chosen, factory, architecture),
                      .usesLabels = chosen != kTypedSplit};
    if (!data.usesLabels && (architecture.task || !factory.worksUntrained())) {
        throw Error("Training", architecture.task
                                    ? concat(architecture.name, " needs queries with labels")
                                    : "features without a matching text encoder need queries with labels");
    }
    if (data.queries.empty()) {
        constexpr std::array kLabels{"a span", "a whole video as its truth", "options"};
        const std::optional<Task> task = taskOfLabels(architecture);
        throw Error("Training",
                    concat("none of the split's queries has both ",
                           task ? kLabels.at(static_cast<std::size_t>(*task)) : "its label",
                           " and the frames that this model reads"),
                    "Import their videos or features, or choose a model for their task");
    }
    // To choose an epoch by its spans would be to learn from span labels.
    if (data.usesLabels && !architecture.isWeaklySupervised) {
        addValidation(project, factory, architecture, chosen, data);
    }
    for (const Query& query : data.queries) {
        if (data.videos.empty() || data.videos.back().id != query.videoId) {
            data.videos.push_back(refreshed(project, *corpus.videoWithId(query.videoId)));
        }
    }
    return data;
}

TrainingData trainingData(Workspace& workspace, ModelFactory& factory, const Architecture& architecture,
                          const std::string& split) {
    TrainingData data = chosenData(workspace.project(), factory, architecture, split);
    addItems(factory, data);
    factory.featuresOf(data.validationVideos);
    data.digest = digestOf(digestOfQueries(data.queries) + digestOfQueries(data.validation.queries) +
                           factory.identityOn(data.videos) + factory.identityOn(data.validationVideos));
    return data;
}

std::string setVariants(Workspace& workspace, TrainingData& data, const RewriteSetup& setup,
                        bool approvedOnly, Progress& progress) {
    std::vector<VariantSet> sets = rewriteQueries(workspace, data.queries, setup, IfOutdated::Keep, progress);
    const Moments moments(data.queries);
    std::string digests;
    bool hasAny = false;
    for (std::size_t index = 0; index < sets.size(); ++index) {
        VariantSet& set = data.items[index].variants = std::move(sets[index]);
        if (approvedOnly) {
            keepOnlyApproved(workspace.project(), data.queries[index], set);
        }
        set.rejectNegativesAmong(moments.textsOf(data.queries[index]));
        std::string kept;
        for (Variant& variant : set.variants) {
            variant.embedding = std::vector<float>();
            hasAny = hasAny || (variant.kept() && variant.kind != VariantKind::Original);
            kept += variant.kept()
                        ? concat(variant.text, '\t', nameOf(variant.kind), nameOf(variant.component),
                                 variant.parent, ' ', variant.s1, ' ', variant.s2, '\n')
                        : "\n";
        }
        for (Attribute& attribute : set.attributes) {
            attribute.embedding = std::vector<float>();
            kept += attribute.kept() ? concat(attribute.text, '\t', attribute.cluster, '\n') : "";
        }
        digests += digestOf(kept);
    }
    if (approvedOnly && !hasAny) {
        throw Error("Training", "no variant of its queries has been approved", "Review some first");
    }
    return digestOf(digests);
}

void setAttributes(TrainingData& data, BaseModel& guide, Progress& progress) {
    constexpr std::size_t kItemsExpectedAtOnce = 64;
    for (std::size_t index = 0; index < data.items.size(); ++index) {
        progress.report("Choosing attributes", static_cast<double>(index),
                        static_cast<double>(data.items.size()));
        if (index % kItemsExpectedAtOnce == 0) {
            std::vector<std::string> coming;
            for (std::size_t next = index; next < std::min(index + kItemsExpectedAtOnce, data.items.size());
                 ++next) {
                for (const Attribute& attribute : data.items[next].variants.attributes) {
                    if (attribute.kept()) {
                        coming.push_back(attribute.text);
                    }
                }
            }
            guide.expect(coming);
        }
        auto& [example, variants, attributes, verbSwaps] = data.items[index];
        attributes.clear();
        const AttributeChoice choice =
            chooseAttributes(guide.scorerOn(*example.video), example.claim.target.span, variants.attributes);
        for (const int chosen : choice.chosen) {
            attributes.push_back(variants.attributes[chosen].text);
        }
    }
}

} // namespace paralens
