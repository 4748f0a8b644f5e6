#pragma once

#include "workflows/probe_result.h"

namespace paralens {

/// Where a model's results come from.
enum class Source { Live, Cached, Imported };

inline Source sourceOf(const ModelReport& report, const ProbeResult& result) {
    return report.model.kind == ModelKind::Files ? Source::Imported
           : result.isCached                     ? Source::Cached
                                                 : Source::Live;
}

/// What the model is, what it was trained on, and how it differs from the published one. A sentence each.
std::vector<std::string> whatRan(const ResolvedModel& model);
/// Who wrote the variants.
std::vector<std::string> whatRewrote(const ProbeResult& result);

/// Where our reading of the method departs from the paper. A sentence each.
std::span<const char* const> departuresFromPaper();

} // namespace paralens
