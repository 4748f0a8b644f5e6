#include "workflows/jobs/job.h"

#include "domain/error.h"
#include "domain/text.h"
#include "workflows/rewrite.h"

namespace paralens {

RewriteSetup Job::setupFor(const std::string& preset) const {
    RewriteSetup setup{RewriteSettings::fromJson(rewriteSettings)};
    setup.settings.preset = preset;
    setup.settings.seed = seed;
    return setup;
}

Workspace::Features Job::featuresIn(Workspace& workspace, Precision precision) const {
    return {workspace, index, encoderWeights + ' ' + nameOf(precision)};
}

void Job::requireSameVersion(Workspace& workspace) const {
    bool isSame = encoderWeights.empty() || featuresIn(workspace, Precision::Fp32).key() == featureKey;
    for (const auto& [preset, maker] : variantMakers) {
        isSame = isSame && variantMaker(setupFor(preset), Precision::Fp32) == maker;
    }
    if (!isSame) {
        throw Error("The job", "the version of ParaLens that packed it makes other features or variants",
                    "Use that version on both machines, or pack the job again");
    }
}

std::string describePart(const JobPart& part) {
    if (const auto* indexing = std::get_if<IndexPart>(&part)) {
        return indexing->videos.size() == 1 ? concat("indexing ", indexing->videos.front().name())
                                            : concat("indexing ", indexing->videos.size(), " videos");
    }
    if (const auto* rewriting = std::get_if<RewritePart>(&part)) {
        return rewriting->anchors.size() == 1
                   ? concat("rewriting ", inQuotes(rewriting->anchors.front().text))
                   : concat("rewriting ", rewriting->anchors.size(), " queries");
    }
    const auto& training = std::get<TrainPart>(part);
    return concat("training ", training.label(), " with seed ", training.seed);
}

} // namespace paralens
