#pragma once

// Include the JSON library only through this file, so that all code converts numbers alike.
#include <nlohmann/json.hpp>

#include <cmath>
#include <concepts>
#include <filesystem>
#include <string_view>
#include <utility>

/// Refuses a number that an integer cannot hold, which the library would cast unchecked.
template <std::integral Integer>
    requires(sizeof(Integer) > 1)
struct nlohmann::adl_serializer<Integer> {
    // NOLINTBEGIN(readability-identifier-naming): the library calls these
    template <class Json>
    static void to_json(Json& json, Integer value) {
        nlohmann::to_json(json, value);
    }

    template <class Json>
    static void from_json(const Json& json, Integer& value) {
        if (!fits(json)) {
            throw Json::out_of_range::create(406, "the number " + json.dump() + " is out of range", nullptr);
        }
        nlohmann::from_json(json, value);
    }
    // NOLINTEND(readability-identifier-naming)

private:
    template <class Json>
    static bool fits(const Json& json) {
        using Limits = std::numeric_limits<Integer>;
        if (const auto* real = json.template get_ptr<const double*>()) {
            return *real >= static_cast<double>(Limits::min()) && *real < std::ldexp(1.0, Limits::digits);
        }
        if (const auto* natural = json.template get_ptr<const std::uint64_t*>()) {
            return std::in_range<Integer>(*natural);
        }
        const auto* whole = json.template get_ptr<const std::int64_t*>();
        return whole == nullptr || std::in_range<Integer>(*whole);
    }
};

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
