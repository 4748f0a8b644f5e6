#include "formats/detail/arrays/array_file.h"

#include <hdf5.h>

#include <memory>
#include <mutex>

namespace paralens {
namespace {

class Hdf5Handle {
public:
    Hdf5Handle(const std::filesystem::path& path, hid_t id) : m_id(id) {
        if (id < 0) {
            throw damagedArrays(path);
        }
    }
    Hdf5Handle(const Hdf5Handle&) = delete;
    Hdf5Handle& operator=(const Hdf5Handle&) = delete;
    ~Hdf5Handle() { H5Idec_ref(m_id); }

    operator hid_t() const { return m_id; }

private:
    hid_t m_id;
};

constexpr const char* kStoredElsewhere = "is a link to data elsewhere, which is not followed";

std::string hdf5Refusal(const std::filesystem::path& path, hid_t dataset) {
    const Hdf5Handle creation(path, H5Dget_create_plist(dataset));
    if (H5Pget_layout(creation) == H5D_VIRTUAL || H5Pget_external_count(creation) > 0) {
        return kStoredElsewhere;
    }
    return H5Pall_filters_avail(creation) > 0 ? ""
                                              : "is compressed by a plug-in, such as lzf; save it with gzip";
}

std::string readHdf5Text(const std::filesystem::path& path, hid_t dataset, const StoredArray& array) {
    const Hdf5Handle type(path, H5Dget_type(dataset));
    if (array.sizeInBytes(1) != 1) {
        return {};
    }
    const bool isVariable = H5Tis_variable_str(type) > 0;
    std::string text(isVariable ? 0 : array.sizeInBytes(H5Tget_size(type)), '\0');
    char* variable = nullptr;
    if (H5Dread(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT,
                isVariable ? static_cast<void*>(&variable) : text.data()) < 0) {
        throw damagedArrays(path);
    }
    const std::unique_ptr<char, decltype(&H5free_memory)> owned(variable, H5free_memory);
    return owned ? std::string(owned.get()) : text;
}

std::string readHdf5(const std::filesystem::path& path, hid_t file, const StoredArray& array) {
    const Hdf5Handle dataset(path, H5Dopen2(file, array.name.c_str(), H5P_DEFAULT));
    if (array.isText) {
        return readHdf5Text(path, dataset, array);
    }
    const hid_t wanted = !array.isFloat()            ? H5T_STD_I64LE
                         : array.numbers->bytes == 4 ? H5T_IEEE_F32LE
                                                     : H5T_IEEE_F64LE;
    // What was never written reads as zeros, so a tiny file can claim any size.
    const std::size_t size = array.sizeInBytes(array.numbers->bytes);
    if (size / 10'000 > H5Dget_storage_size(dataset)) {
        throw damagedArrays(path);
    }
    std::string bytes(size, '\0');
    if (!bytes.empty() && H5Dread(dataset, wanted, H5S_ALL, H5S_ALL, H5P_DEFAULT, bytes.data()) < 0) {
        throw damagedArrays(path);
    }
    return bytes;
}

StoredArray hdf5Array(const std::filesystem::path& path, hid_t file, hid_t dataset, const std::string& name) {
    StoredArray array{.name = name, .refusal = hdf5Refusal(path, dataset)};
    if (!array.refusal.empty()) {
        return array;
    }
    const Hdf5Handle space(path, H5Dget_space(dataset));
    std::vector<hsize_t> shape(std::max(0, H5Sget_simple_extent_ndims(space)));
    H5Sget_simple_extent_dims(space, shape.data(), nullptr);
    array.shape.assign(shape.begin(), shape.end());
    const Hdf5Handle type(path, H5Dget_type(dataset));
    // The library converts whatever is stored to the type that is asked for.
    if (H5Tget_class(type) == H5T_FLOAT) {
        array.numbers = {ElementType::Kind::Float, H5Tget_size(type) > 4 ? 8U : 4U};
    } else if (H5Tget_class(type) == H5T_INTEGER) {
        array.numbers = {ElementType::Kind::Signed, 8};
    }
    array.isText = H5Tget_class(type) == H5T_STRING;
    array.read = [&path, file, array] { return readHdf5(path, file, array); };
    return array;
}

} // namespace

void visitHdf5(const std::filesystem::path& path, const ArrayVisitor& visit) {
    // Most builds of the library are not safe for threads.
    static std::recursive_mutex library;
    const std::scoped_lock lock(library);
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    H5PLset_loading_state(0);

    const Hdf5Handle file(path, H5Fopen(path.string().c_str(), H5F_ACC_RDONLY, H5P_DEFAULT));
    using Links = std::vector<std::pair<std::string, H5L_type_t>>;
    Links links;
    const auto onLink = [](hid_t /*group*/, const char* name, const H5L_info_t* info, void* found) noexcept {
        static_cast<Links*>(found)->emplace_back(name, info->type);
        return 0;
    };
    if (H5Lvisit(file, H5_INDEX_NAME, H5_ITER_INC, onLink, &links) < 0) {
        throw damagedArrays(path);
    }
    std::vector<StoredArray> arrays;
    for (const auto& [name, type] : links) {
        if (type != H5L_TYPE_HARD) {
            arrays.push_back({.name = name, .refusal = kStoredElsewhere});
        } else if (const Hdf5Handle object(path, H5Oopen(file, name.c_str(), H5P_DEFAULT));
                   H5Iget_type(object) == H5I_DATASET) {
            arrays.push_back(hdf5Array(path, file, object, name));
        }
    }
    visit(arrays);
}

} // namespace paralens
