#pragma once

#include "domain/matrix.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

namespace paralens {

struct ElementType {
    enum class Kind { Float, BrainFloat, Signed, Unsigned };
    Kind kind = Kind::Float;
    std::size_t bytes = 4;
    bool bigEndian = false;
};

/// An array in a file that is open. Nothing is read until it is asked for.
struct StoredArray {
    std::string name; ///< with "/" after each group; empty in a .npy file
    std::vector<std::uint64_t> shape;
    std::optional<ElementType> numbers; ///< none if it holds something else
    bool isText = false;
    bool isFortranOrder = false;
    std::string refusal; ///< why it is never read
    /// The elements as they are stored, or a text as UTF-8. Throws if the file is damaged.
    std::function<std::string()> read;
    /// If set, gives the same numbers a block of whole elements at a time, which spares a copy of them all.
    std::function<void(const std::function<void(std::string_view)>&)> readBlocks;

    bool isFloat() const { return numbers && numbers->kind <= ElementType::Kind::BrainFloat; }
    /// Throws RowProblem if that is beyond the limit.
    std::size_t sizeInBytes(std::size_t elementBytes) const;
    /// Its name and shape, for a message.
    std::string describe() const;
};

/// The shape without its axes of length 1, as far as there are more than two.
std::vector<std::uint64_t> squeezed(std::vector<std::uint64_t> shape);

// These throw RowProblem unless the array holds numbers.

/// In row-major order. A vector becomes one row.
Matrix matrixOf(const StoredArray& array);
std::vector<double> numbersOf(const StoredArray& array);

std::string describeAll(const std::vector<const StoredArray*>& arrays);

} // namespace paralens
