#include "neural/safetensors.h"

#include "domain/error.h"
#include "domain/json.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <utility>

namespace paralens {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

constexpr std::uint64_t kMaxHeaderBytes = 100'000'000;

Error damagedTensors(const std::filesystem::path& path) {
    return {path.string(), "the file is damaged, or is not in safetensors format",
            "Delete it and make or fetch it again"};
}

} // namespace

SafetensorsFile::SafetensorsFile(std::filesystem::path path)
    : m_path(std::move(path)), m_stream(m_path, std::ios::binary) {
    if (!m_stream) {
        throw Error(m_path.string(), "the file cannot be opened");
    }
    const std::uint64_t fileBytes = std::filesystem::file_size(m_path);
    std::uint64_t headerBytes = 0;
    m_stream.read(reinterpret_cast<char*>(&headerBytes), sizeof headerBytes);
    if (!m_stream || headerBytes > std::min(kMaxHeaderBytes, fileBytes - sizeof headerBytes)) {
        throw damagedTensors(m_path);
    }
    std::string headerText(headerBytes, '\0');
    m_stream.read(headerText.data(), std::ssize(headerText));
    const std::uint64_t dataStart = sizeof headerBytes + headerBytes;
    try {
        auto header = parseJson(headerText);
        header.erase("__metadata__");
        for (const auto& [name, tensor] : header.items()) {
            const auto [begin, end] = tensor.at("data_offsets").get<std::array<std::uint64_t, 2>>();
            if (begin > end || end > fileBytes - dataStart) {
                throw damagedTensors(m_path);
            }
            m_entries[name] = {tensor.at("dtype"), tensor.at("shape"), dataStart + begin, end - begin};
        }
    } catch (const nlohmann::json::exception&) {
        throw damagedTensors(m_path);
    }
}

void SafetensorsFile::read(const Entry& entry, std::span<std::byte> destination) {
    m_stream.seekg(static_cast<std::streamoff>(entry.fileOffset));
    if (destination.size() != entry.bytes ||
        !m_stream.read(reinterpret_cast<char*>(destination.data()), std::ssize(destination))) {
        throw damagedTensors(m_path);
    }
}

NamedMatrices readMatrices(const std::filesystem::path& path) {
    SafetensorsFile file(path);
    NamedMatrices matrices;
    for (const auto& [name, entry] : file.entries()) {
        if (entry.dtype != "F32" || entry.shape.size() != 2) {
            throw damagedTensors(path);
        }
        Matrix& matrix = matrices[name];
        matrix.columns = entry.shape[1];
        matrix.values.resize(entry.bytes / sizeof(float));
        if (matrix.rows() * matrix.columns != matrix.values.size() ||
            std::cmp_not_equal(matrix.rows(), entry.shape[0])) {
            throw damagedTensors(path);
        }
        file.read(entry, std::as_writable_bytes(std::span(matrix.values)));
    }
    return matrices;
}

std::string serializeMatrices(const NamedMatrices& matrices) {
    auto header = nlohmann::json::object();
    std::string data;
    for (const auto& [name, matrix] : matrices) {
        const std::size_t begin = data.size();
        data.append(reinterpret_cast<const char*>(matrix.values.data()),
                    matrix.values.size() * sizeof(float));
        header[name] = {{"dtype", "F32"},
                        {"shape", {matrix.rows(), matrix.columns}},
                        {"data_offsets", {begin, data.size()}}};
    }
    std::string headerText = header.dump();
    headerText.resize((headerText.size() + 7) / 8 * 8, ' ');
    const std::uint64_t headerBytes = headerText.size();
    return std::string(reinterpret_cast<const char*>(&headerBytes), sizeof headerBytes) + headerText + data;
}

} // namespace paralens
