#pragma once

#include "language/settings.h"
#include "workflows/workspace.h"

namespace paralens {

/// Qt opens no more connections than this to one server.
inline constexpr int kMostParallelRequests = 6;

/// How a project's variants are made.
struct RewriteSetup {
    RewriteSettings settings; ///< kept in the project
    /// Where settings.chatModel is served. It is kept with this user's own settings, under the project's
    /// folder, so that a project from somebody else has none.
    std::string endpointUrl;
    int parallelRequests = 4;
    double timeoutSeconds = 60;

    bool operator==(const RewriteSetup&) const = default;
};

RewriteSetup rewriteSetupOf(Workspace& workspace);
/// Throws if it cannot be used. Makes a model's folder absolute, and notes which weights it holds.
RewriteSetup checked(RewriteSetup setup);
void saveRewriteSetup(Workspace& workspace, const RewriteSetup& setup);

/// The structure step's prompt, with examples from the outside variants of the project's training split.
std::string promptFromTrainingVariants(Workspace& workspace);

} // namespace paralens
