#include "formats/detail/arrays/stored_array.h"

#include "domain/text.h"
#include "formats/detail/row_problem.h"

#include <QFloat16>

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>

namespace paralens {
namespace {

constexpr std::uint64_t kMaxArrayBytes = 4ULL << 30;

struct BrainFloat {
    std::uint16_t bits;
    explicit operator float() const { return std::bit_cast<float>(static_cast<std::uint32_t>(bits) << 16); }
};

/// Large pages fill several times as fast. The bound keeps a wrong header from claiming much.
template <class Wanted>
std::vector<Wanted> withRoomFor(std::size_t count) {
    constexpr std::size_t kMostBytesAhead = 1 << 30;
    constexpr std::size_t kLargePageBytes = 2 << 20;
    std::vector<Wanted> values;
    values.reserve(std::min(count, kMostBytesAhead / sizeof(Wanted)));
    void* start = values.data();
    if (std::size_t bytes = values.capacity() * sizeof(Wanted);
        std::align(kLargePageBytes, kLargePageBytes, start, bytes) != nullptr) {
        madvise(start, bytes / kLargePageBytes * kLargePageBytes, MADV_HUGEPAGE);
    }
    return values;
}

template <class Stored, class Wanted>
void appendConverted(std::string_view bytes, bool bigEndian, std::vector<Wanted>& values) {
    const std::size_t count = bytes.size() / sizeof(Stored);
    values.resize(values.size() + count);
    const std::span added = std::span(values).last(count);
    if (std::is_same_v<Stored, Wanted> && !bigEndian && count > 0) {
        bytes.copy(reinterpret_cast<char*>(added.data()), added.size_bytes());
        return;
    }
    for (std::size_t index = 0; index < count; ++index) {
        std::array<char, sizeof(Stored)> element{};
        std::memcpy(element.data(), bytes.data() + index * sizeof(Stored), sizeof(Stored));
        if (bigEndian) {
            std::ranges::reverse(element);
        }
        using Widened = std::conditional_t<std::is_class_v<Stored>, float, Stored>;
        added[index] = static_cast<Wanted>(+static_cast<Widened>(std::bit_cast<Stored>(element)));
    }
}

template <class Stored, class Wanted>
std::vector<Wanted> converted(const StoredArray& array) {
    constexpr std::size_t kElementBytes = std::max(sizeof(Stored), sizeof(Wanted));
    std::vector<Wanted> values = withRoomFor<Wanted>(array.sizeInBytes(kElementBytes) / kElementBytes);
    const auto append = [&](std::string_view bytes) {
        appendConverted<Stored>(bytes, array.numbers->bigEndian, values);
    };
    array.readBlocks ? array.readBlocks(append) : append(array.read());
    return values;
}

/// `Stored` are the types of one kind, of which the element's size picks one.
template <class Wanted, class... Stored>
std::vector<Wanted> convertedBySize(const StoredArray& array) {
    const ElementType& type = *array.numbers;
    if (((sizeof(Stored) != type.bytes) && ...)) {
        throw RowProblem(
            concat(array.describe(), " holds numbers of ", type.bytes, " bytes, which are not read"));
    }
    std::vector<Wanted> values;
    ((sizeof(Stored) == type.bytes ? void(values = converted<Stored, Wanted>(array)) : void()), ...);
    return values;
}

template <class Wanted>
std::vector<Wanted> valuesOf(const StoredArray& array) {
    if (!array.refusal.empty() || !array.numbers) {
        throw RowProblem(array.describe() + ' ' +
                         (array.refusal.empty() ? "does not hold numbers" : array.refusal));
    }
    switch (array.numbers->kind) {
        case ElementType::Kind::Float:
            return convertedBySize<Wanted, qfloat16, float, double>(array);
        case ElementType::Kind::BrainFloat:
            return convertedBySize<Wanted, BrainFloat>(array);
        case ElementType::Kind::Signed:
            return convertedBySize<Wanted, std::int8_t, std::int16_t, std::int32_t, std::int64_t>(array);
        case ElementType::Kind::Unsigned:
            return convertedBySize<Wanted, std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>(array);
    }
    return {};
}

} // namespace

std::size_t StoredArray::sizeInBytes(std::size_t elementBytes) const {
    std::uint64_t bytes = elementBytes;
    for (const std::uint64_t length : shape) {
        if (length != 0 && bytes > kMaxArrayBytes / length) {
            throw RowProblem(describe() + " is larger than the limit of 4 GiB");
        }
        bytes *= length;
    }
    return bytes;
}

std::string StoredArray::describe() const {
    std::vector<std::string> lengths(shape.size());
    std::ranges::transform(shape, lengths.begin(),
                           [](std::uint64_t length) { return std::to_string(length); });
    return (name.empty() ? "the array" : inQuotes(name)) +
           (shape.empty() ? "" : " [" + joined(lengths, ", ") + ']');
}

std::vector<std::uint64_t> squeezed(std::vector<std::uint64_t> shape) {
    for (auto axis = shape.begin(); shape.size() > 2 && axis != shape.end();) {
        axis = *axis == 1 ? shape.erase(axis) : axis + 1;
    }
    return shape;
}

Matrix matrixOf(const StoredArray& array) {
    const std::vector<std::uint64_t> shape = squeezed(array.shape);
    Matrix matrix{shape.empty() ? 1 : shape.back(), valuesOf<float>(array)};
    if (array.isFortranOrder) {
        const std::vector<float> byColumn = matrix.values;
        const std::size_t rows = matrix.rows();
        for (std::size_t index = 0; index < byColumn.size(); ++index) {
            matrix.values[index % rows * matrix.columns + index / rows] = byColumn[index];
        }
    }
    return matrix;
}

std::vector<double> numbersOf(const StoredArray& array) {
    return valuesOf<double>(array);
}

std::string describeAll(const std::vector<const StoredArray*>& arrays) {
    constexpr std::size_t kShown = 8;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < std::min(arrays.size(), kShown); ++index) {
        names.push_back(arrays[index]->describe());
    }
    return joined(names, ", ") +
           (arrays.size() > kShown ? concat(" and ", arrays.size() - kShown, " more") : "");
}

} // namespace paralens
