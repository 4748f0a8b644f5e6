#include "workflows/evaluation/test_sets.h"

#include "domain/error.h"
#include "domain/random.h"
#include "domain/text.h"
#include "files/files.h"
#include "workflows/review/approved.h"
#include "workflows/rewrite.h"

#include <algorithm>
#include <unordered_set>

namespace paralens {
namespace {

std::string digestOfSet(const TestSet& set) {
    std::ostringstream contents;
    contents.imbue(std::locale::classic());
    contents.precision(17);
    contents << set.split << '\n';
    for (std::size_t index = 0; index < set.queries.size(); ++index) {
        contents << set.queries[index].id << '\t' << set.videoOf[index] << '\t'
                 << set.queries[index].videoSeconds << '\n';
    }
    for (const Wording& each : set.wordings) {
        contents << each.number << nameOf(each.kind) << nameOf(each.step) << nameOf(each.component)
                 << each.isOutside << each.generator << '\t' << each.text << '\n';
    }
    return digestOf(contents.view());
}

/// A variant's number has eleven digits, which is as many as a spreadsheet saves whole. It follows from the
/// query and the text, so the same variant has the same number in every set.
class VariantNumbers {
public:
    std::int64_t of(const Query& query, const Variant& variant) {
        constexpr std::int64_t kLowest = 10'000'000'000;
        const std::string key = query.id + '\n' + std::string(nameOf(variant.kind)) + '\n' + variant.text;
        for (std::uint64_t attempt = 0;; ++attempt) {
            const auto number = kLowest + static_cast<std::int64_t>(stableHash(key, attempt) % (9 * kLowest));
            if (m_taken.insert(number).second) {
                return number;
            }
        }
    }

private:
    std::unordered_set<std::int64_t> m_taken;
};

/// The kept positives, and the negatives in the anchor's own form.
std::vector<Variant> generatedVariants(std::optional<VariantSet> set, const Query& query,
                                       const Moments& moments) {
    if (!set) {
        return {};
    }
    set->rejectNegativesAmong(moments.textsOf(query));
    std::vector<Variant> variants;
    for (const std::vector<int>& indices : {set->positives(), set->negativesOf(0)}) {
        for (const int index : indices) {
            variants.push_back(set->variants[index]);
        }
    }
    return variants;
}

/// The approved positives, and the approved negatives in the anchor's own form, from one side. An edit counts
/// as generated, since it keeps most of a generator's words.
std::vector<Variant> approvedVariants(const Project& project, const Query& query, VariantSource side) {
    std::vector<Variant> variants;
    for (const ReviewItem& item : approvedItems(project, query)) {
        const bool isOutside = item.origin != Origin::Generated && item.replaces == 0;
        if (item.kind != ItemKind::Attribute && item.basis.empty() &&
            isOutside == (side == VariantSource::Outside)) {
            variants.push_back(variantOf(item));
        }
    }
    return variants;
}

bool hasOutsideVariants(const Project& project, const TestSet& set, VariantKind kind) {
    return std::ranges::any_of(set.queries, [&](const Query& query) {
        return std::ranges::count(project.outsideVariants(query.id), kind, &Variant::kind) > 0;
    });
}

} // namespace

TestSet originalsInSplit(const Corpus& corpus, const std::string& split) {
    std::string chosen = asciiLower(split);
    for (const char* name : {"test", "val"}) {
        const auto isScorable = [&](const Query& query) { return query.split == name && query.hasTruth(); };
        chosen = chosen.empty() && std::ranges::any_of(corpus.queries, isScorable) ? name : chosen;
    }
    std::vector<Query> queries = corpus.split(chosen);
    const bool areTyped = queries.front().isTyped();
    std::erase_if(queries, [](const Query& query) { return !query.hasTruth(); });
    if (queries.empty()) {
        throw Error(chosen.empty() ? "The project" : "The split " + inQuotes(chosen),
                    areTyped ? "typed sentences have no truth to score against"
                             : "its file withholds the labels, so there is no truth to score against");
    }
    TestSet set = originalsOf(std::move(queries));
    set.split = chosen.empty() ? "all" : chosen;
    return set;
}

TestSet currentTestSet(Workspace& workspace, const Corpus& corpus, const FreezeRequest& request) {
    const Project& project = workspace.project();
    TestSet set = originalsInSplit(corpus, request.split);
    std::vector<std::vector<Variant>> outside(set.queries.size());
    std::map<VariantKind, bool> takesGenerated;
    for (const VariantKind kind : {VariantKind::Positive, VariantKind::Negative}) {
        takesGenerated[kind] = request.source != VariantSource::Outside;
    }
    for (std::size_t query = 0; query < outside.size() && request.source != VariantSource::Generated;
         ++query) {
        outside[query] = request.onlyApproved
                             ? approvedVariants(project, set.queries[query], VariantSource::Outside)
                             : project.outsideVariants(set.queries[query].id);
        for (const Variant& variant : outside[query]) {
            takesGenerated[variant.kind] = request.source == VariantSource::All ||
                                           (request.onlyApproved && request.source == VariantSource::Best);
        }
    }
    std::vector<std::optional<VariantSet>> generated(set.queries.size());
    if (request.source != VariantSource::Outside && !request.onlyApproved) {
        generated = storedVariants(workspace, set.queries, request.seed);
    }
    const Moments moments(corpus.queries);
    VariantNumbers numbers;
    for (const Wording& original : std::exchange(set.wordings, {})) {
        const Query& query = set.queries[original.query];
        std::vector<Variant>& variants = outside[original.query];
        const std::size_t outsideCount = variants.size();
        std::ranges::copy_if(request.onlyApproved
                                 ? approvedVariants(project, query, VariantSource::Generated)
                                 : generatedVariants(std::move(generated[original.query]), query, moments),
                             std::back_inserter(variants),
                             [&](const Variant& variant) { return takesGenerated[variant.kind]; });
        set.wordings.push_back(original);
        for (const VariantKind kind : {VariantKind::Positive, VariantKind::Negative}) {
            std::vector<Wording> own;
            for (std::size_t index = 0; index < variants.size(); ++index) {
                if (const Variant& each = variants[index];
                    each.kind == kind && std::ranges::find(own, each.text, &Wording::text) == own.end()) {
                    own.push_back({original.query, numbers.of(query, each), each.text, kind, each.step,
                                   kind == VariantKind::Negative ? each.component : Component::None,
                                   each.generator, index < outsideCount});
                }
            }
            if (kind == VariantKind::Negative ? !request.hasNegatives : request.rewrites > 0) {
                own.resize(kind == VariantKind::Positive && own.size() >= request.rewrites ? request.rewrites
                                                                                           : 0);
            }
            std::ranges::move(own, std::back_inserter(set.wordings));
        }
    }
    return set;
}

TestSet subsetOf(const TestSet& set, const std::vector<bool>& keptQueries) {
    TestSet subset{.split = set.split};
    std::map<std::size_t, std::size_t> videos;
    for (Wording wording : set.wordings) {
        if (!keptQueries[wording.query]) {
            continue;
        }
        if (wording.kind == VariantKind::Original) {
            subset.queries.push_back(set.queries[wording.query]);
            subset.videoOf.push_back(
                videos.try_emplace(set.videoOf[wording.query], videos.size()).first->second);
        }
        wording.query = subset.queries.size() - 1;
        subset.wordings.push_back(std::move(wording));
    }
    return subset;
}

TestSet storedUnnamed(Project& project, TestSet set) {
    set.digest = digestOfSet(set);
    set.name = set.split + "@" + set.digest.substr(0, 8);
    project.atomically([&] {
        const std::vector<TestSet> stored = project.testSets();
        const auto same = std::ranges::find(stored, set.digest, &TestSet::digest);
        set.id = same != stored.end() ? same->id : project.addTestSet(set);
        set.name = same != stored.end() ? same->name : set.name;
    });
    return set;
}

TestSet freezeTestSet(Workspace& workspace, const FreezeRequest& request, Progress& progress) {
    if (request.name.empty() || request.name != simplified(request.name) ||
        request.name.find('@') != std::string::npos) {
        throw Error("The name " + inQuotes(request.name),
                    "a test set needs a name on one line, without \"@\"");
    }
    Project& project = workspace.project();
    const Corpus corpus = loadCorpus(project, SpanForm::Raw);
    if (const TestSet originals = originalsInSplit(corpus, request.split);
        !request.onlyApproved && request.source != VariantSource::Outside &&
        (request.source != VariantSource::Best ||
         !hasOutsideVariants(project, originals, VariantKind::Positive) ||
         (request.hasNegatives && !hasOutsideVariants(project, originals, VariantKind::Negative)))) {
        rewriteQueries(workspace, originals.queries, request.seed, progress);
    }
    progress.report("Freezing");
    TestSet set = currentTestSet(workspace, corpus, request);
    if (set.wordings.size() == set.queries.size()) {
        throw Error("The split " + inQuotes(set.split),
                    request.onlyApproved
                        ? "none of its queries has approved variants of the kind that was asked for"
                        : "none of its queries has the variants that were asked for");
    }
    set.name = request.name;
    set.digest = digestOfSet(set);
    set.namedByUser = true;
    for (const TestSet& stored : project.testSets()) {
        if (asciiLower(stored.name) == asciiLower(set.name) && stored.digest != set.digest) {
            throw Error("The test set " + inQuotes(stored.name), "it is frozen with other contents",
                        "Give another name");
        }
        set.id = asciiLower(stored.name) == asciiLower(set.name) ? stored.id : set.id;
    }
    set.id = set.id != 0 ? set.id : project.addTestSet(set);
    return set;
}

TestSet testSetNamed(const Project& project, const std::string& name) {
    std::vector<std::string> names;
    for (const TestSet& set : project.testSets()) {
        if (asciiLower(set.name) == asciiLower(name)) {
            return project.testSet(set);
        }
        if (set.namedByUser) {
            names.push_back(set.name);
        }
    }
    if (name.empty() && names.size() == 1) {
        return testSetNamed(project, names.front());
    }
    throw Error(name.empty() ? "The test set" : "The test set " + inQuotes(name),
                name.empty() && !names.empty() ? "the project has several"
                : name.empty()                 ? "the project has none"
                                               : "there is none of that name",
                names.empty() ? "Freeze one first" : "Name one of " + joined(names, ", "));
}

} // namespace paralens
