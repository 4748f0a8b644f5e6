#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace paralens::test {

template <class Element>
std::string bytesOf(const std::vector<Element>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Element)};
}

/// The bytes of a .npy file. `type` and `shape` are as NumPy spells them: "<f4" and "2, 3".
std::string npy(const std::string& type, const std::string& shape, const std::string& data,
                bool fortranOrder = false);

using NamedArrays = std::vector<std::pair<std::string, std::string>>;
std::filesystem::path writeNpz(const std::filesystem::path& path, const NamedArrays& arrays);

} // namespace paralens::test
