#pragma once

#include "domain/matrix.h"

#include <c10/util/Exception.h>

#include <algorithm>
#include <limits>

namespace paralens {

/// Halves a network's batches whenever the GPU runs out of memory, and keeps them that small.
class BatchLimit {
public:
    /// Joins what `work` gives for each slice of `inputs`: a Matrix or a vector. Only a single input that
    /// does not fit is an error.
    template <class Input, class Work>
    auto inSlices(std::span<const Input> inputs, const Work& work) {
        decltype(work(inputs)) results;
        while (!inputs.empty()) {
            const std::span<const Input> slice = inputs.first(std::min(m_most, inputs.size()));
            try {
                join(results, work(slice));
                inputs = inputs.subspan(slice.size());
            } catch (const c10::OutOfMemoryError&) {
                if (slice.size() == 1) {
                    throw;
                }
                m_most = slice.size() / 2;
            }
        }
        return results;
    }

private:
    static void join(Matrix& all, const Matrix& more) { all.append(more); }
    template <class Result>
    static void join(std::vector<Result>& all, const std::vector<Result>& more) {
        all.insert(all.end(), more.begin(), more.end());
    }

    std::size_t m_most = std::numeric_limits<std::size_t>::max();
};

} // namespace paralens
