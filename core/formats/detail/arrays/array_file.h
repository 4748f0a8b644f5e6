#pragma once

#include "domain/error.h"
#include "formats/detail/arrays/stored_array.h"

namespace paralens {

/// The arrays can be read only until it returns.
using ArrayVisitor = std::function<void(const std::vector<StoredArray>&)>;

/// From the file's first bytes.
bool isArrayFile(const std::filesystem::path& path);
void visitArrays(const std::filesystem::path& path, const ArrayVisitor& visit);

void visitNpy(const std::filesystem::path& path, const ArrayVisitor& visit);
void visitNpz(const std::filesystem::path& path, const ArrayVisitor& visit);
void visitHdf5(const std::filesystem::path& path, const ArrayVisitor& visit);
void visitSafetensors(const std::filesystem::path& path, const ArrayVisitor& visit);

Error damagedArrays(const std::filesystem::path& path);

} // namespace paralens
