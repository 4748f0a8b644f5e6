#pragma once

#include "neural/detail/tensors.h"

namespace paralens {

/// Sequences laid end to end, one row a token, so that no linear layer works on padding.
class Packing {
public:
    Packing(std::vector<long> lengths, at::Device device);

    const std::vector<long>& lengths() const { return m_lengths; }
    long startOf(std::size_t sequence) const { return m_starts[sequence]; }
    /// [sequences, longest]; false at padding.
    const at::Tensor& isReal() const { return m_isReal; }

    /// The tokens' rows, with spare ones after them. oneDNN compiles a kernel for each new count of rows.
    at::Tensor filled(const at::Tensor& rows) const;
    /// Between filled rows and [sequences, longest, width].
    at::Tensor padded(const at::Tensor& rows) const;
    at::Tensor packed(const at::Tensor& padded) const;

    at::Tensor means(const at::Tensor& rows) const;
    at::Tensor firsts(const at::Tensor& rows) const;
    /// [sequences, count, width]
    at::Tensor lasts(const at::Tensor& rows, long count) const;

private:
    std::vector<long> m_lengths;
    std::vector<long> m_starts;
    at::Tensor m_isReal;
    at::Tensor m_rowOfPlace;
    at::Tensor m_placeOfRow;
};

struct Sequences {
    at::Tensor rows; ///< filled
    Packing packing;
};

/// For each of `textOf`, that sequence of `texts` followed by its own row of `clips`, which is [count, clips,
/// width].
Sequences withClips(const Sequences& texts, std::span<const long> textOf, const at::Tensor& clips);

inline at::Tensor indexTensor(const std::vector<long>& indices, at::Device device) {
    return at::tensor(indices).to(device);
}

/// Numbers values as they first appear.
template <class Value>
class Distinct {
public:
    long numberOf(const Value& value) {
        const auto [entry, isNew] = m_numbers.try_emplace(value, std::ssize(m_values));
        if (isNew) {
            m_values.push_back(value);
        }
        return entry->second;
    }
    const std::vector<Value>& values() const { return m_values; }

private:
    std::map<Value, long> m_numbers;
    std::vector<Value> m_values;
};

} // namespace paralens
