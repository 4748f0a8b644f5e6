#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace paralens {

/// FNV-1a, the same on every platform. It turns a run's seed into a seed for one text.
constexpr std::uint64_t stableHash(std::string_view text, std::uint64_t seed = 0) {
    std::uint64_t hash = 14695981039346656037ULL ^ (seed * 0x9E3779B97F4A7C15ULL);
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211ULL;
    }
    return hash;
}

/// Seeded draws that, unlike the standard distributions, do not vary with the standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    double uniform() { return static_cast<double>(m_engine() >> 11) * 0x1p-53; }
    bool chance(double probability) { return uniform() < probability; }
    std::size_t below(std::size_t count) { return m_engine() % count; }

    /// An index, drawn in proportion to `weights`.
    std::size_t weighted(std::span<const double> weights) {
        double remaining = 0;
        for (const double weight : weights) {
            remaining += weight;
        }
        remaining *= uniform();
        std::size_t index = 0;
        for (; index + 1 < weights.size() && remaining >= weights[index]; ++index) {
            remaining -= weights[index];
        }
        return index;
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace paralens
