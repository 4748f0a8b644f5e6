#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string_view>

namespace paralens {

// For JSON from outside. A tree is copied and compared by recursion, so its depth needs a limit.

inline constexpr int kMaxJsonDepth = 100;
inline constexpr int kMaxTextBytes = 1 << 30;

/// Both throw nlohmann::json::exception.
nlohmann::json parseJson(std::string_view text);
nlohmann::json readJson(const std::filesystem::path& file);

/// Both give a discarded value in place of throwing.
nlohmann::json parseJsonOrDiscard(std::string_view text);
nlohmann::json readJsonOrDiscard(const std::filesystem::path& file);

} // namespace paralens
