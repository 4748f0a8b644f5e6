#include "neural/safetensors.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/random.h"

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

constexpr const char* kMetadataKey = "__metadata__";
constexpr const char* kChecksumKey = "paralens_checksum";

/// FNV-1a on whole numbers in place of bytes, in four lanes, which keeps up with the disk.
std::string checksumOf(const NamedMatrices& matrices) {
    std::uint64_t sum = 0;
    for (const auto& [name, matrix] : matrices) {
        std::array<std::uint64_t, 4> lanes{};
        for (std::size_t index = 0; index < matrix.values.size(); ++index) {
            std::uint64_t& lane = lanes[index % lanes.size()];
            lane = (lane ^ std::bit_cast<std::uint32_t>(matrix.values[index])) * 1099511628211ULL;
        }
        sum = stableHash(name + std::string(reinterpret_cast<const char*>(lanes.data()), sizeof lanes), sum);
    }
    return std::to_string(sum);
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
        if (const nlohmann::json& metadata = header[kMetadataKey]; metadata.contains(kChecksumKey)) {
            m_checksum = metadata[kChecksumKey];
        }
        header.erase(kMetadataKey);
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
    if (!file.checksum().empty() && file.checksum() != checksumOf(matrices)) {
        throw damagedTensors(path);
    }
    return matrices;
}

NamedMatrices matricesIfIntact(const std::filesystem::path& path) {
    try {
        return readMatrices(path);
    } catch (const Error&) {
        return {};
    }
}

std::string serializeMatrices(const NamedMatrices& matrices, Checksum checksum) {
    auto header = nlohmann::json::object();
    if (checksum == Checksum::With) {
        header[kMetadataKey][kChecksumKey] = checksumOf(matrices);
    }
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
