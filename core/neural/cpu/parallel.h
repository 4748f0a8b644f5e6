#pragma once

#include <functional>

namespace paralens::cpu {

/// Gives each of LibTorch's threads one run of at least `grain` indices. Inside another such call, it runs on
/// the calling thread.
void forEachRun(long count, long grain, const std::function<void(long first, long end)>& work);

/// Each thread takes the next index when it is free, so one that shares its core with a decoder does less.
void forEachIndex(long count, const std::function<void(long)>& work);

} // namespace paralens::cpu
