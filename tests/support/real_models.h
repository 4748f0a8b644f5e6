#pragma once

#include <filesystem>

namespace paralens::test {

/// Holds one folder for each pretrained model, named as its repository without the owner. A test skips when
/// the one that it needs is absent.
std::filesystem::path modelsFolder();

} // namespace paralens::test
