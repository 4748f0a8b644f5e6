#include "models/parts/packing.h"

namespace paralens {

Packing::Packing(std::vector<long> lengths, at::Device device) : m_lengths(std::move(lengths)) {
    constexpr std::size_t kRowsInAStep = 64;
    const long longest = std::ranges::max(m_lengths);
    std::vector<long> rowOfPlace(m_lengths.size() * longest);
    std::vector<long> placeOfRow;
    for (long sequence = 0; sequence < std::ssize(m_lengths); ++sequence) {
        m_starts.push_back(std::ssize(placeOfRow));
        for (long place = sequence * longest; place < sequence * longest + m_lengths[sequence]; ++place) {
            rowOfPlace[place] = std::ssize(placeOfRow);
            placeOfRow.push_back(place);
        }
    }
    placeOfRow.resize((placeOfRow.size() + kRowsInAStep - 1) / kRowsInAStep * kRowsInAStep);
    m_isReal = (at::arange(longest) < at::tensor(m_lengths).unsqueeze(1)).to(device);
    m_rowOfPlace = indexTensor(rowOfPlace, device);
    m_placeOfRow = indexTensor(placeOfRow, device);
}

at::Tensor Packing::filled(const at::Tensor& rows) const {
    return at::constant_pad_nd(rows, {0, 0, 0, m_placeOfRow.size(0) - rows.size(0)});
}

at::Tensor Packing::padded(const at::Tensor& rows) const {
    return rows.index_select(0, m_rowOfPlace).view({m_isReal.size(0), m_isReal.size(1), -1});
}

at::Tensor Packing::packed(const at::Tensor& padded) const {
    return padded.reshape({m_isReal.numel(), -1}).index_select(0, m_placeOfRow);
}

at::Tensor Packing::means(const at::Tensor& rows) const {
    const at::Tensor shares = (m_isReal / m_isReal.sum(1, true)).unsqueeze(1);
    return at::bmm(shares, padded(rows.to(at::kFloat))).squeeze(1);
}

at::Tensor Packing::firsts(const at::Tensor& rows) const {
    return rows.index_select(0, indexTensor(m_starts, rows.device()));
}

at::Tensor Packing::lasts(const at::Tensor& rows, long count) const {
    const at::Tensor places =
        (at::tensor(m_starts) + at::tensor(m_lengths)).unsqueeze(1) + at::arange(-count, 0);
    return rows.index_select(0, places.flatten().to(rows.device())).unflatten(0, {-1, count});
}

Sequences withClips(const Sequences& texts, std::span<const long> textOf, const at::Tensor& clips) {
    std::vector<long> sources;
    std::vector<long> lengths;
    for (long nextClip = texts.rows.size(0); const long text : textOf) {
        const long length = texts.packing.lengths()[text];
        for (long place = 0; place < length + clips.size(1); ++place) {
            sources.push_back(place < length ? texts.packing.startOf(text) + place : nextClip++);
        }
        lengths.push_back(length + clips.size(1));
    }
    const at::Tensor all = at::cat({texts.rows, clips.flatten(0, 1)});
    Packing packing(std::move(lengths), all.device());
    return {packing.filled(all.index_select(0, indexTensor(sources, all.device()))), std::move(packing)};
}

} // namespace paralens
