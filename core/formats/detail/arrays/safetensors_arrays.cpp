#include "formats/detail/arrays/array_file.h"
#include "neural/safetensors.h"

namespace paralens {

void visitSafetensors(const std::filesystem::path& path, const ArrayVisitor& visit) {
    using enum ElementType::Kind;
    static const std::map<std::string, ElementType> types{
        {"F16", {Float, 2}},  {"BF16", {BrainFloat, 2}}, {"F32", {Float, 4}},  {"F64", {Float, 8}},
        {"I16", {Signed, 2}}, {"I32", {Signed, 4}},      {"I64", {Signed, 8}}, {"U8", {Unsigned, 1}}};
    SafetensorsFile file(path);
    std::vector<StoredArray> arrays;
    for (const auto& [name, entry] : file.entries()) {
        StoredArray array{name, {entry.shape.begin(), entry.shape.end()}};
        if (const auto type = types.find(entry.dtype); type != types.end()) {
            array.numbers = type->second;
            array.read = [&path, &file, &tensor = entry, array] {
                if (array.sizeInBytes(array.numbers->bytes) != tensor.bytes) {
                    throw damagedArrays(path);
                }
                std::string bytes(tensor.bytes, '\0');
                file.read(tensor, std::as_writable_bytes(std::span(bytes)));
                return bytes;
            };
        } else {
            array.refusal = "is of the type " + entry.dtype + ", which is not read";
        }
        arrays.push_back(std::move(array));
    }
    visit(arrays);
}

} // namespace paralens
