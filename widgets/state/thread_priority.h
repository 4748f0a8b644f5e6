#pragma once

#include <sys/resource.h>
#include <unistd.h>

namespace paralens {

/// How far a thread stands back from the window's own, in steps of niceness.
enum class Deference { Networks = 5, BackgroundJobs = 10 };

/// For the calling thread, and those that it starts afterwards.
inline void deferToWindow(Deference deference) {
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + static_cast<int>(deference));
}

} // namespace paralens
