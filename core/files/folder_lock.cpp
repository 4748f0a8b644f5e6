#include "files/folder_lock.h"

#include <dirent.h>
#include <sys/file.h>

#include <cerrno>
#include <thread>

namespace paralens {

FolderLock::FolderLock(const std::filesystem::path& folder, const std::function<void()>& whileWaiting) {
    std::error_code reportedOnWriting;
    create_directories(folder, reportedOnWriting);
    if (DIR* opened = opendir(folder.c_str())) {
        m_openFolder = std::shared_ptr<DIR>(opened, closedir);
        while (flock(dirfd(opened), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            whileWaiting();
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }
}

} // namespace paralens
