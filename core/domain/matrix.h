#pragma once

#include <cmath>
#include <cstddef>
#include <map>
#include <numeric>
#include <span>
#include <string>
#include <vector>

namespace paralens {

/// Row-major floats: how embeddings and scores travel outside LibTorch.
struct Matrix {
    std::size_t columns = 0;
    std::vector<float> values;

    std::size_t rows() const { return columns == 0 ? 0 : values.size() / columns; }
    std::span<const float> row(std::size_t index) const { return {values.data() + index * columns, columns}; }
    float at(std::size_t rowIndex, std::size_t column) const { return values[rowIndex * columns + column]; }

    /// `newRow` must not point into this matrix.
    void append(std::span<const float> newRow) {
        columns = newRow.size();
        values.insert(values.end(), newRow.begin(), newRow.end());
    }
    void append(const Matrix& other) {
        for (std::size_t index = 0; index < other.rows(); ++index) {
            append(other.row(index));
        }
    }
    bool operator==(const Matrix&) const = default;
};

using NamedMatrices = std::map<std::string, Matrix>;

inline double dot(std::span<const float> a, std::span<const float> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// To unit length. Zeros stay as they are.
inline void normalise(std::span<float> values) {
    const auto length = static_cast<float>(std::sqrt(dot(values, values)));
    for (float& value : values) {
        value = length > 0 ? value / length : 0;
    }
}

} // namespace paralens
