#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace paralens {

/// Language models' replies, a file each, filed under a digest of all that made them. Safe from any thread or
/// process.
class ReplyCache {
public:
    /// In this user's cache, so that all projects share it.
    ReplyCache();
    explicit ReplyCache(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    std::optional<std::string> find(const std::string& request) const;
    /// A reply that cannot be written is only asked for again.
    void keep(const std::string& request, const std::string& reply) const;

private:
    std::filesystem::path fileOf(const std::string& request) const;

    std::filesystem::path m_folder;
};

} // namespace paralens
