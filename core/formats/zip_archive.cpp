#include "formats/zip_archive.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/text.h"
#include "files/files.h"

#include <zip.h>
#include <algorithm>

#include <utility>

namespace paralens {
namespace {

/// An exception must not cross libzip, so it waits here.
struct ZipWatch {
    const std::function<void(double)>& onProgress;
    std::exception_ptr stop;

    static void hear(zip_t* /*archive*/, double share, void* state) {
        auto& watch = *static_cast<ZipWatch*>(state);
        try {
            watch.onProgress(share);
        } catch (...) {
            watch.stop = std::current_exception();
        }
    }
    static int isStopped(zip_t* /*archive*/, void* state) {
        return static_cast<ZipWatch*>(state)->stop ? 1 : 0;
    }
};

} // namespace

void writeZip(const std::filesystem::path& file, const std::pair<std::string, std::string>& namedText,
              const std::map<std::string, std::filesystem::path>& files,
              const std::function<void(double)>& onProgress) {
    ZipWatch watch{onProgress};
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(file.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
    const auto check = [&](bool succeeded) {
        if (watch.stop && !succeeded) {
            std::rethrow_exception(watch.stop);
        }
        if (!succeeded) {
            throw Error(file.string(),
                        concat("it cannot be written (",
                               archive ? zip_strerror(archive.get()) : "it does not open", ")"));
        }
    };
    const auto add = [&](const std::string& name, zip_source_t* source, int compression) {
        const zip_int64_t index =
            source != nullptr ? zip_file_add(archive.get(), name.c_str(), source, 0) : -1;
        if (index < 0) {
            zip_source_free(source);
        }
        check(index >= 0 && zip_set_file_compression(archive.get(), index, compression, 0) == 0);
    };
    check(archive != nullptr);
    const auto& [textName, text] = namedText;
    add(textName, zip_source_buffer(archive.get(), text.data(), text.size(), 0), ZIP_CM_DEFLATE);
    for (const auto& [name, source] : files) {
        add(name, zip_source_file(archive.get(), source.string().c_str(), 0, -1), ZIP_CM_STORE);
    }
    if (onProgress) {
        zip_register_progress_callback_with_state(archive.get(), 0.01, ZipWatch::hear, nullptr, &watch);
        zip_register_cancel_callback_with_state(archive.get(), ZipWatch::isStopped, nullptr, &watch);
    }
    check(zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // closing has freed it
}

ZipReader::ZipReader(std::filesystem::path file)
    : m_file(std::move(file)),
      m_archive(zip_open(m_file.string().c_str(), ZIP_RDONLY, nullptr), zip_discard) {
    if (!m_archive) {
        throw Error(m_file.string(), "it cannot be opened: it is missing, cut short or no archive",
                    "Ask for it again");
    }
    m_roomBytes = 20 * std::filesystem::file_size(m_file);
}

bool ZipReader::has(const std::string& name) const {
    return zip_name_locate(m_archive.get(), name.c_str(), 0) >= 0;
}

void ZipReader::read(const std::string& name, std::uintmax_t mostBytes,
                     const std::function<void(std::string_view)>& take) const {
    zip_stat_t status{};
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(
        zip_fopen(m_archive.get(), name.c_str(), 0), zip_fclose);
    const bool isListed = entry && zip_stat(m_archive.get(), name.c_str(), 0, &status) == 0;
    if (isListed && status.size > mostBytes) {
        throw Error(m_file.string(), name + " in it unpacks to far more than it should", "Ask for it again");
    }
    std::string block(std::size_t{1} << 20, '\0');
    // The checksum is tested by the read that finds the end.
    for (std::uintmax_t left = status.size; isListed;) {
        const zip_int64_t count = zip_fread(entry.get(), block.data(), block.size());
        if (count == 0 && left == 0) {
            return;
        }
        if (count <= 0 || std::cmp_greater(count, left)) {
            break;
        }
        take({block.data(), static_cast<std::size_t>(count)});
        left -= count;
    }
    throw Error(m_file.string(), name + " in it is missing or damaged", "Ask for it again");
}

std::string ZipReader::text(const std::string& name) const {
    std::string bytes;
    constexpr std::uintmax_t kLeastRoomBytes = 64 << 20;
    read(name, std::clamp<std::uintmax_t>(200 * file_size(m_file), kLeastRoomBytes, kMaxTextBytes),
         [&](std::string_view block) { bytes += block; });
    return bytes;
}

void ZipReader::extract(const std::string& name, const std::filesystem::path& target) {
    writeAtomically(target, [&](const Append& append) {
        read(name, m_roomBytes, [&](std::string_view block) {
            m_roomBytes -= block.size();
            append(block);
        });
    });
}

} // namespace paralens
