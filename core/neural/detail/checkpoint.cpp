#include "neural/detail/checkpoint.h"

#include "domain/json.h"
#include "domain/text.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace paralens {
namespace {

/// By default glibc gives each large tensor back to the system, and the next layer pays to have it zeroed
/// again.
void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    mallopt(M_TOP_PAD, 64 << 20);
#endif
}

} // namespace

Checkpoint::Checkpoint(std::filesystem::path folder, Compute compute)
    : m_folder(std::move(folder)), m_compute(compute), m_config(readJson("config.json")) {
    keepFreedMemory();
    for (const auto& entry : std::filesystem::directory_iterator(m_folder)) {
        if (entry.path().extension() == ".safetensors") {
            m_files.emplace_back(entry.path());
        }
    }
    if (m_files.empty()) {
        refuse("it holds no .safetensors file");
    }
}

nlohmann::json Checkpoint::readJson(const std::string& fileName) const {
    auto json = readJsonOrDiscard(m_folder / fileName);
    if (!json.is_object()) {
        refuse(fileName + " is missing or damaged");
    }
    return json;
}

std::string Checkpoint::requireFamily(const std::vector<std::string>& families) const {
    std::string family = m_config.value("model_type", "");
    if (std::ranges::find(families, family) == families.end()) {
        refuse("its type is " + inQuotes(family) + ", where " + joined(families, " or ") + " is needed");
    }
    return family;
}

void Checkpoint::refuse(const std::string& cause) const {
    throw modelError(m_folder, cause);
}

bool Checkpoint::has(const std::string& name) const {
    return std::ranges::any_of(m_files,
                               [&](const SafetensorsFile& file) { return file.entries().contains(name); });
}

at::Tensor Checkpoint::tensor(const std::string& name, std::optional<at::ScalarType> wanted) {
    static const std::map<std::string, at::ScalarType> types{
        {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}};
    for (SafetensorsFile& file : m_files) {
        const auto found = file.entries().find(name);
        if (found == file.entries().end()) {
            continue;
        }
        const SafetensorsFile::Entry& entry = found->second;
        if (!types.contains(entry.dtype)) {
            refuse("its weights are stored as " + entry.dtype + ", where F32, F16 or BF16 is needed");
        }
        const at::Tensor stored = at::empty(entry.shape, types.at(entry.dtype));
        file.read(entry, {static_cast<std::byte*>(stored.data_ptr()), stored.nbytes()});
        return stored.to(device()).to(wanted.value_or(type()));
    }
    refuse("it lacks the tensor " + name);
}

} // namespace paralens
