#pragma once

namespace paralens {

/// While one exists, LibTorch does the calling thread's work on that thread alone. For small tensors beside a
/// busy network, a team would spend far longer in waiting for its members than in work.
class OneThread {
public:
    OneThread();
    OneThread(const OneThread&) = delete;
    OneThread& operator=(const OneThread&) = delete;
    ~OneThread();

private:
    int m_before;
};

} // namespace paralens
