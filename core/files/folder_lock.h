#pragma once

#include <filesystem>
#include <functional>
#include <memory>

namespace paralens {

/// Makes the folder, and keeps other holders out until it ends or its process dies. It writes no file. Where
/// the folder cannot be made, or its file system has no locks, it keeps nobody out.
class FolderLock {
public:
    /// `whileWaiting` may throw to give up.
    FolderLock(const std::filesystem::path& folder, const std::function<void()>& whileWaiting);

private:
    std::shared_ptr<void> m_openFolder;
};

} // namespace paralens
