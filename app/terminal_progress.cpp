#include "app/terminal_progress.h"

#include "domain/text.h"

#include <unistd.h>

#include <cmath>
#include <csignal>
#include <iostream>

namespace paralens {
namespace {

std::atomic<Progress*> interruptible = nullptr;

void onInterrupt(int signal) {
    // A second one ends the program at once.
    std::signal(signal, SIG_DFL);
    if (Progress* progress = interruptible) {
        progress->cancel();
    }
}

} // namespace

TerminalProgress::TerminalProgress()
    : m_progress([this](const ProgressReport& report) { show(report); }),
      m_rewritesLine(isatty(STDERR_FILENO) != 0) {
    interruptible = &m_progress;
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
}

TerminalProgress::~TerminalProgress() {
    interruptible = nullptr;
    if (m_lineIsOpen) {
        std::cerr << "\r\033[K";
    }
}

void TerminalProgress::show(const ProgressReport& report) {
    const auto now = std::chrono::steady_clock::now();
    if (!m_rewritesLine && now - m_shownAt < std::chrono::seconds(5)) {
        return;
    }
    m_shownAt = now;
    std::string line = report.activity;
    if (report.fraction) {
        line += concat(": ", std::floor(*report.fraction * 100), '%');
    }
    if (const auto seconds = report.secondsLeft) {
        line += *seconds < 90 ? concat(", ", std::ceil(*seconds), " s left")
                              : concat(", ", std::round(*seconds / 60), " min left");
    }
    std::cerr << (m_rewritesLine ? "\r\033[K" + line : line + "\n");
    m_lineIsOpen = m_rewritesLine;
}

} // namespace paralens
