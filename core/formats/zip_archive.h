#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>

struct zip;

namespace paralens {

/// `text` is compressed, and `files`, by their names in the archive, are not. The archive is either replaced
/// whole or left as it was. `onProgress` hears of the share that is written, and may throw to stop.
void writeZip(const std::filesystem::path& file, const std::pair<std::string, std::string>& namedText,
              const std::map<std::string, std::filesystem::path>& files,
              const std::function<void(double)>& onProgress = {});

/// Reads entries by the names that its caller expects. The archive's own names never become paths.
class ZipReader {
public:
    explicit ZipReader(std::filesystem::path file);

    bool has(const std::string& name) const;
    /// Of up to 1 GiB and, beyond 64 MiB, 200 times the archive's size.
    std::string text(const std::string& name) const;
    /// Of video or weights, which hardly compress: all together may be 20 times the archive's size.
    void extract(const std::string& name, const std::filesystem::path& target);

private:
    void read(const std::string& name, std::uintmax_t mostBytes,
              const std::function<void(std::string_view)>& take) const;

    std::filesystem::path m_file;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    std::uintmax_t m_roomBytes = 0;
};

} // namespace paralens
