#include "formats/detail/arrays/array_file.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

#include <zip.h>

#include <fstream>
#include <memory>

namespace paralens {
namespace {

/// Gives the next bytes, or fewer at the end.
using ByteStream = std::function<std::size_t(char* destination, std::size_t count)>;

void takeBlocks(const std::filesystem::path& path, const ByteStream& stream, std::size_t count,
                const std::function<void(std::string_view)>& take) {
    constexpr std::size_t kBlockBytes = 1 << 17;
    for (std::string block; count > 0; count -= block.size()) {
        block.resize(std::min(kBlockBytes, count));
        if (stream(block.data(), block.size()) != block.size()) {
            throw damagedArrays(path);
        }
        take(block);
    }
}

std::string takeBytes(const std::filesystem::path& path, const ByteStream& stream, std::size_t count) {
    std::string bytes;
    takeBlocks(path, stream, count, [&bytes](std::string_view block) { bytes += block; });
    return bytes;
}

QString takeNpyHeader(const std::filesystem::path& path, const ByteStream& stream) {
    constexpr std::uint32_t kMaxNpyHeaderBytes = 1 << 20;
    const std::string magic = takeBytes(path, stream, 8);
    std::string length = takeBytes(path, stream, magic[6] == 1 ? 2 : 4);
    length.resize(4);
    const auto headerBytes = qFromLittleEndian<std::uint32_t>(length.data());
    if (!magic.starts_with("\x93NUMPY") || headerBytes > kMaxNpyHeaderBytes) {
        throw damagedArrays(path);
    }
    return QString::fromStdString(takeBytes(path, stream, headerBytes));
}

StoredArray npyArray(const std::filesystem::path& path, const std::string& name,
                     const std::function<ByteStream()>& open) {
    constexpr int kMostAxes = 64; // NumPy's own limit
    static const QRegularExpression typeField(R"('descr': *'([<>|=])(\w)(\d{0,9})')");
    static const QRegularExpression shapeField(R"('shape': *\(([\d, L]*)\))");
    static const QRegularExpression orderField("'fortran_order': *True");
    const QString header = takeNpyHeader(path, open());
    const QRegularExpressionMatch shape = shapeField.match(header);
    if (!shape.hasMatch() || shape.captured(1).count(',') > kMostAxes) {
        throw damagedArrays(path);
    }
    StoredArray array{.name = name, .isFortranOrder = header.contains(orderField)};
    for (const QString& length : shape.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts)) {
        array.shape.push_back(length.toULongLong());
    }
    const QRegularExpressionMatch type = typeField.match(header);
    const QString code = type.captured(2);
    const bool bigEndian = type.captured(1) == ">";
    const std::size_t elementBytes = type.captured(3).toULongLong() * (code == "U" ? 4 : 1);
    if (code == "f" || code == "i" || code == "u") {
        using enum ElementType::Kind;
        array.numbers = {code == "f" ? Float : code == "i" ? Signed : Unsigned, elementBytes, bigEndian};
    } else if (code == "O") {
        array.refusal = "holds pickled Python objects, which are never opened; save it as an array of floats";
    }
    array.isText = code == "U" || code == "S";
    array.readBlocks = [=](const std::function<void(std::string_view)>& take) {
        const ByteStream stream = open();
        takeNpyHeader(path, stream);
        takeBlocks(path, stream, array.sizeInBytes(elementBytes), take);
        // An archive checks its sum only on reaching the end.
        char beyond = 0;
        stream(&beyond, 1);
    };
    array.read = [=, readBlocks = array.readBlocks] {
        std::string bytes;
        readBlocks([&bytes](std::string_view block) { bytes += block; });
        if (code == "U") {
            QStringDecoder decode(bigEndian ? QStringConverter::Utf32BE : QStringConverter::Utf32LE);
            return QString(decode(bytes)).toStdString();
        }
        return bytes;
    };
    return array;
}

} // namespace

void visitNpy(const std::filesystem::path& path, const ArrayVisitor& visit) {
    visit({npyArray(path, "", [&path]() -> ByteStream {
        return [file = std::make_shared<std::ifstream>(path, std::ios::binary)](char* destination,
                                                                                std::size_t count) {
            return file->read(destination, static_cast<std::streamsize>(count)).gcount();
        };
    })});
}

void visitNpz(const std::filesystem::path& path, const ArrayVisitor& visit) {
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(path.string().c_str(), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        throw damagedArrays(path);
    }
    std::vector<StoredArray> arrays;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        const char* entryName = zip_get_name(archive.get(), index, 0);
        const std::string name = entryName != nullptr ? entryName : "";
        if (!name.ends_with(".npy") || name.starts_with("__MACOSX/")) {
            continue;
        }
        arrays.push_back(npyArray(path, name.substr(0, name.size() - 4), [&, index]() -> ByteStream {
            zip_file_t* opened = zip_fopen_index(archive.get(), index, 0);
            if (opened == nullptr) {
                throw damagedArrays(path);
            }
            return [&path, entry = std::shared_ptr<zip_file_t>(opened, zip_fclose)](char* destination,
                                                                                    std::size_t count) {
                const zip_int64_t taken = zip_fread(entry.get(), destination, count);
                if (taken < 0) {
                    throw damagedArrays(path);
                }
                return taken;
            };
        }));
    }
    visit(arrays);
}

} // namespace paralens
