#pragma once

#include "demo/demo.h"

namespace paralens {

std::string demoInJson(const Demo& demo);
/// Throws an Error that names `file` if the text is from a newer version, or holds anything that a view could
/// not show.
Demo demoFromJson(const std::string& text, const std::filesystem::path& file);

/// Whether every index in it points at something, and every list is as long as the views take it to be.
bool isSound(const Demo& demo);

} // namespace paralens
