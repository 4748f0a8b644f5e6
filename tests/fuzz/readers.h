#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace paralens::test {

/// Parsers of one family, which must read any bytes or throw an Error.
struct FuzzTarget {
    const char* name;
    /// `file` holds `bytes`, in a folder where more may be written.
    void (*read)(const std::filesystem::path& file, const std::string& bytes);

    /// False if they are refused.
    bool accepts(const std::string& bytes, const std::filesystem::path& folder) const;
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace paralens::test
