#pragma once

#include "domain/query.h"
#include "external/path_map.h"
#include "workflows/rewrite_setup.h"

#include <variant>

namespace paralens {

struct IndexPart {
    std::vector<Video> videos;
};

struct RewritePart {
    std::string preset;
    std::vector<Anchor> anchors;
};

/// One cell of a grid, with every name looked up.
struct TrainPart {
    std::string architecture; ///< empty for an adapter
    std::string features;
    std::string name; ///< as Run::name
    std::string settings;
    std::string split;
    std::uint64_t seed = 0;
    std::string recipe;
    std::string preset;
    std::string suffix; ///< of the recipe's name
    bool approvedOnly = false;
    std::optional<std::size_t> base; ///< the part that trains it
    bool readsBase = false;          ///< to choose attributes

    std::string label() const { return (name.empty() ? features : name) + ':' + recipe + suffix; }
    bool operator==(const TrainPart&) const = default;
};

/// The least that is run, and run again, by itself. A job is cut into parts when it is packed, so its results
/// are the same for any number of shards.
using JobPart = std::variant<IndexPart, RewritePart, TrainPart>;

/// The rows of a project that a job's trainings read.
struct JobCorpus {
    std::vector<Video> videos;
    std::vector<VideoDetails> details;
    std::vector<FeatureSet> featureSets;
    std::vector<ImportedFeatures> importedFeatures;
    std::vector<Query> queries;
};

/// Work for another machine. Its paths are those of the machine that packed it.
struct Job {
    /// Those before the first training are what the trainings need.
    std::vector<JobPart> parts;
    PathMap paths; ///< a relative one leads into the job's folder

    IndexSettings index;
    std::string encoderWeights; ///< empty if the job has no use for the encoder
    std::string rewriteSettings;
    std::uint64_t seed = 0;
    // What features, and each preset's variants, are filed under in fp32. A program that would file them
    // elsewhere makes them differently.
    std::string featureKey;
    std::map<std::string, std::string> variantMakers;

    JobCorpus corpus;
    std::vector<std::string> inputs; ///< the digests of its parcels of features and variants
    std::string votesFingerprint;    ///< empty unless a training takes only approved variants

    /// Of those parts that are a `Part`.
    template <class Part>
    std::vector<Part> partsOfKind() const {
        std::vector<Part> found;
        for (const JobPart& part : parts) {
            if (const Part* each = std::get_if<Part>(&part)) {
                found.push_back(*each);
            }
        }
        return found;
    }
    RewriteSetup setupFor(const std::string& preset) const;
    Workspace::Features featuresIn(Workspace& workspace, Precision precision) const;
    /// Throws unless this program files features and variants as the one that packed the job did.
    void requireSameVersion(Workspace& workspace) const;
};

/// Such as "indexing 12 videos".
std::string describePart(const JobPart& part);

} // namespace paralens
