#pragma once

#include "workflows/corpus.h"
#include "workflows/workspace.h"

namespace paralens {

enum class VariantSource {
    Best,    ///< of each kind, the outside variants if the split has any, else the generated
    Outside, ///< imported or typed
    Generated,
    All
};

struct FreezeRequest {
    std::string name;
    std::string split; ///< if empty: "test", else "val", else all imported queries
    VariantSource source = VariantSource::Best;
    std::size_t rewrites = 0; ///< if not 0, a query has exactly this many or none
    bool hasNegatives = true;
    std::uint64_t seed = 0;
    bool onlyApproved = false; ///< by reviewers; `Best` then takes all sources
};

/// Makes the generated variants that it needs, and stores the set for good. A name is never given to other
/// contents.
TestSet freezeTestSet(Workspace& workspace, const FreezeRequest& request, Progress& progress);

/// With no name, the project's only named set.
TestSet testSetNamed(const Project& project, const std::string& name);

// These make sets that are not stored yet, of the queries that have truth. `corpus` has raw spans.
TestSet originalsInSplit(const Corpus& corpus, const std::string& split);
/// With the variants that are there; it makes none.
TestSet currentTestSet(Workspace& workspace, const Corpus& corpus, const FreezeRequest& request);
TestSet subsetOf(const TestSet& set, const std::vector<bool>& keptQueries);

/// Stores the set under a name made from its contents, unless it is there already.
TestSet storedUnnamed(Project& project, TestSet set);

} // namespace paralens
