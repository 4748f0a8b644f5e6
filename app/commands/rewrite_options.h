#pragma once

#include "workflows/rewrite_setup.h"

#include <CLI/CLI.hpp>

namespace paralens {

/// The options of `rewrite` that change how variants are made and sifted.
class RewriteOptions {
public:
    /// Declares them on `app`, which then writes into this object.
    explicit RewriteOptions(CLI::App& app);

    bool changeAnything() const { return m_group->count_all() > 0; }
    /// The project's setup, with what was given in place of what it had.
    RewriteSetup appliedTo(Workspace& workspace) const;

private:
    CLI::App* m_group;
    bool m_resets = false;
    bool m_takesExamples = false;
    std::optional<std::string> m_preset;
    std::optional<std::size_t> m_positives;
    std::optional<std::string> m_languageModel;
    std::optional<std::string> m_endpointUrl;
    std::optional<std::string> m_chatModel;
    std::optional<int> m_parallelRequests;
    std::optional<double> m_timeoutSeconds;
    std::vector<std::pair<std::string, std::string>> m_promptFiles;
    std::map<std::string, std::optional<double>> m_thresholds;
};

} // namespace paralens
