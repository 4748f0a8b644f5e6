#include "array_files.h"

#include "domain/text.h"

#include <zip.h>

namespace paralens::test {

std::string npy(const std::string& type, const std::string& shape, const std::string& data,
                bool fortranOrder) {
    const std::string header =
        concat("{'descr': '", type, "', 'fortran_order': ", fortranOrder ? "True" : "False", ", 'shape': (",
               shape, "), }\n");
    return concat("\x93NUMPY\1", '\0', bytesOf(std::vector{static_cast<std::uint16_t>(header.size())}),
                  header, data);
}

std::filesystem::path writeNpz(const std::filesystem::path& path, const NamedArrays& arrays) {
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : arrays) {
        zip_file_add(archive, (name + ".npy").c_str(),
                     zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    }
    zip_close(archive);
    return path;
}

} // namespace paralens::test
