#pragma once

#include "domain/progress.h"

namespace paralens {

/// Shows a job's progress on stderr, and lets Ctrl+C stop it cleanly. One exists at a time.
class TerminalProgress {
public:
    TerminalProgress();
    ~TerminalProgress();

    Progress& progress() { return m_progress; }

private:
    void show(const ProgressReport& report);

    Progress m_progress;
    bool m_rewritesLine;
    bool m_lineIsOpen = false;
    std::chrono::steady_clock::time_point m_shownAt = std::chrono::steady_clock::now();
};

} // namespace paralens
