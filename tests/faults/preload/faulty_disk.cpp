// A library to preload. It numbers the calls that change a file, and from the one that PARALENS_FAULT_AT
// names it does as PARALENS_FAULT says: "kill" the process, or answer that the disk is "full". At exit it
// prints the count.

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

std::atomic<long> changes{0};

bool isFaultDue() {
    const char* moment = std::getenv("PARALENS_FAULT_AT");
    return ++changes >= std::strtol(moment != nullptr ? moment : "", nullptr, 10) && moment != nullptr;
}

bool kills() {
    const char* fault = std::getenv("PARALENS_FAULT");
    return fault != nullptr && std::strcmp(fault, "kill") == 0;
}

template <class Result, class... Arguments>
Result callReal(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

/// A kill tears the write in two.
template <class... Offset>
ssize_t writing(const char* name, int file, const void* bytes, size_t count, Offset... offset) {
    struct stat status{};
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || !isFaultDue()) {
        return callReal<ssize_t>(name, file, bytes, count, offset...);
    }
    if (kills()) {
        callReal<ssize_t>(name, file, bytes, count / 2, offset...);
        std::raise(SIGKILL);
    }
    errno = ENOSPC;
    return -1;
}

/// These need no room.
template <class... Arguments>
int tidying(const char* name, Arguments... arguments) {
    if (isFaultDue() && kills()) {
        std::raise(SIGKILL);
    }
    return callReal<int>(name, arguments...);
}

[[gnu::destructor]] void printCount() {
    std::fprintf(stderr, "changes to files: %ld\n", changes.load());
}

} // namespace

extern "C" {

ssize_t write(int file, const void* bytes, size_t count) {
    return writing("write", file, bytes, count);
}
ssize_t pwrite64(int file, const void* bytes, size_t count, off64_t offset) {
    return writing("pwrite64", file, bytes, count, offset);
}
int fdatasync(int file) {
    return tidying("fdatasync", file);
}
int ftruncate64(int file, off64_t size) noexcept {
    return tidying("ftruncate64", file, size);
}
int rename(const char* from, const char* to) noexcept {
    return tidying("rename", from, to);
}
int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept {
    return tidying("linkat", fromFolder, from, toFolder, to, flags);
}
int unlink(const char* path) noexcept {
    return tidying("unlink", path);
}

} // extern "C"
