#include "formats/detail/arrays/array_file.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace paralens {
namespace {

struct ArrayFormat {
    bool (*begins)(std::string_view head);
    void (*visit)(const std::filesystem::path& path, const ArrayVisitor& visit);
};

/// Workbooks and PyTorch's files are zip archives too, but their first entry has another name.
bool beginsNpz(std::string_view head) {
    return head.starts_with("PK\3\4") && head.find(".npy") != std::string_view::npos;
}

/// The header's length in eight bytes, and then its JSON.
bool beginsSafetensors(std::string_view head) {
    return head.size() > 8 && head.substr(4, 5) == std::string_view("\0\0\0\0{", 5);
}

/// MATLAB puts 512 bytes of its own first.
bool beginsHdf5(std::string_view head) {
    return head.starts_with("\x89HDF") || (head.size() > 512 && head.substr(512).starts_with("\x89HDF"));
}

constexpr std::array kArrayFormats{
    ArrayFormat{[](std::string_view head) { return head.starts_with("\x93NUMPY"); }, visitNpy},
    ArrayFormat{beginsNpz, visitNpz},
    ArrayFormat{beginsHdf5, visitHdf5},
    ArrayFormat{beginsSafetensors, visitSafetensors},
};

const ArrayFormat* arrayFormatOf(const std::filesystem::path& path) {
    // A pipe would lose the bytes that are looked at here.
    if (std::error_code ignored; !is_regular_file(path, ignored)) {
        return nullptr;
    }
    std::array<char, 520> head{};
    std::ifstream file(path, std::ios::binary);
    file.read(head.data(), head.size());
    const auto* found = std::ranges::find_if(kArrayFormats, [&](const ArrayFormat& format) {
        return format.begins({head.data(), static_cast<std::size_t>(file.gcount())});
    });
    return found != kArrayFormats.end() ? found : nullptr;
}

} // namespace

bool isArrayFile(const std::filesystem::path& path) {
    return arrayFormatOf(path) != nullptr;
}

void visitArrays(const std::filesystem::path& path, const ArrayVisitor& visit) {
    if (const ArrayFormat* format = arrayFormatOf(path)) {
        format->visit(path, visit);
    } else if (!std::ifstream(path)) {
        throw Error(path.string(), "it cannot be opened");
    } else {
        throw Error(path.string(), "it is not a .npy, .npz, HDF5 or safetensors file",
                    "Save the arrays with numpy.save; pickles, such as .pt files, are never opened");
    }
}

Error damagedArrays(const std::filesystem::path& path) {
    return {path.string(), "it is damaged or cut short", "Copy or make it again"};
}

} // namespace paralens
