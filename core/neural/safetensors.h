#pragma once

#include "domain/matrix.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace paralens {

class SafetensorsFile {
public:
    struct Entry {
        std::string dtype;
        std::vector<std::int64_t> shape;
        std::uint64_t fileOffset = 0;
        std::uint64_t bytes = 0;
    };

    /// Reads the header, and checks that every tensor lies inside the file.
    explicit SafetensorsFile(std::filesystem::path path);

    const std::map<std::string, Entry>& entries() const { return m_entries; }
    /// Empty unless `serializeMatrices` has written one.
    const std::string& checksum() const { return m_checksum; }
    /// `destination` must have exactly the entry's size.
    void read(const Entry& entry, std::span<std::byte> destination);

private:
    std::filesystem::path m_path;
    std::ifstream m_stream;
    std::map<std::string, Entry> m_entries;
    std::string m_checksum;
};

/// Features and checkpoints: safetensors files that hold only two-dimensional fp32 tensors. Throws if the
/// file has a checksum, and its numbers have changed.
NamedMatrices readMatrices(const std::filesystem::path& path);
/// None in place of an error.
NamedMatrices matricesIfIntact(const std::filesystem::path& path);

enum class Checksum { With, Without };
std::string serializeMatrices(const NamedMatrices& matrices, Checksum checksum = Checksum::With);

} // namespace paralens
