#pragma once

#include "workflows/jobs/part_runner.h"

namespace paralens {

inline constexpr int kMostShards = 1000;

/// One of `count` shares of a job, counted from 1. Parts are dealt out in turn.
struct Shard {
    int number = 1;
    int count = 1;

    /// From "2/8". None if it is not that.
    static std::optional<Shard> named(const std::string& text);
    static int numberHolding(std::size_t part, int count) { return static_cast<int>(part % count) + 1; }
};

struct ShardReport {
    std::size_t parts = 0;
    std::size_t wereFinished = 0;
    std::size_t forOthers = 0; ///< other shards' parts that its trainings could not wait for
    std::vector<std::string> failures;
};

/// Runs those of the shard's parts that have no result. One that fails is listed, and the rest go on. A shard
/// never waits for another: it makes what it needs and does not find.
ShardReport runShard(Engine& engine, const JobFolder& folder, Shard shard, const JobSite& site,
                     Progress& progress);

} // namespace paralens
