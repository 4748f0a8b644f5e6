#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

namespace paralens {

struct Download {
    std::string url;
    std::string token; ///< sent to the URL's own server only, never to one that it redirects to
    std::uint64_t bytes = 0;
    std::string sha256;
    std::filesystem::path destination; ///< appears only once it is whole and checked
};

/// Blocks until done, and goes on from where an earlier try broke off. `onProgress` is called a few times a
/// second with the bytes held so far, and may throw to stop.
void download(const Download& job, const std::function<void(std::uint64_t)>& onProgress);

} // namespace paralens
