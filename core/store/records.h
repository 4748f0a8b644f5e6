#pragma once

#include "domain/epoch_record.h"
#include "domain/video.h"

#include <cstdint>
#include <string>

namespace paralens {

struct IndexSettings {
    std::string encoder = "siglip"; ///< a name in the catalogue, or a folder
    Sampling sampling;
};

/// One finished training.
struct Run {
    std::int64_t id = 0;
    std::string recipe;
    std::uint64_t seed = 0;
    std::string encoder; ///< the identity of the encoder whose features it learned on
    std::string sampling;
    std::string checkpoint; ///< a file name under checkpoints/
    bool usedLabels = false;
    std::int64_t queries = 0;
    double longestVideoSeconds = 0;
    std::int64_t baseRunId = 0;      ///< the same training without the plug-in, if labels were used
    std::string model;               ///< a set of features, or a worker; empty for the project's encoder
    std::int64_t firstSeedRunId = 0; ///< of the same training with several seeds; 0 for that run itself
    std::string architecture;        ///< empty for an adapter
    std::string name;                ///< that users know the model by; if empty, that of its features
    std::string settings;
    std::string madeFrom;         ///< a digest of all that went into it but the seed
    std::int64_t chosenEpoch = 0; ///< counted from 1; 0 where epochs were not recorded

    std::int64_t firstOfSeeds() const { return firstSeedRunId != 0 ? firstSeedRunId : id; }
};

/// What a training saw, and how it went.
struct RunDetails {
    std::vector<std::string> wordingKeys;
    std::vector<std::string> fingerprints;
    std::vector<std::string> heldOutVideos; ///< of the training split, by name, to choose the epoch on
    std::vector<EpochRecord> epochs;
};

/// The shape of a file that queries came from.
struct QuerySource {
    std::string format;
    std::string layout;
};

/// What it takes to write a query back as its dataset would.
struct QueryRecord {
    std::int64_t sourceId = 0;
    std::string nativeId;
    std::string record;
};

/// What a dataset's companion files say of a video. Each part may be empty.
struct VideoDetails {
    std::string name;
    double seconds = 0;
    std::string path;
    std::string split;
};

/// Imported features of one kind.
struct FeatureSet {
    std::string name;
    std::size_t width = 0;
    std::string madeBy;      ///< the encoder, if the files name it
    std::string textEncoder; ///< the one that matches, if the user has named it
};

struct ImportedFeatures {
    std::string set;
    std::string videoName;
    std::string file; ///< a file name under imported/
    double seconds = 0;
};

/// The heading of stored Predictions.
struct PredictionRun {
    std::int64_t id = 0;
    std::int64_t setId = 0;
    std::string model;
    std::string recipe;
    bool imported = false;
    std::string madeBy;     ///< a digest of the file, or of all that went into computing them
    bool withdrawn = false; ///< replaced, and kept only for the manifests that name it
};

} // namespace paralens
