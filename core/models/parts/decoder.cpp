#include "models/parts/decoder.h"

#include "domain/text.h"
#include "models/scores.h"

namespace paralens {

Attended Attended::withoutPadding(const at::Tensor& rows, const at::Tensor& isReal) {
    return {rows, isReal.logical_not() * kNoLogit};
}

Decoder::Decoder(Parameters& parameters, const std::string& name, const TransformerShape& shape, Sight sight)
    : m_parameters(parameters), m_shape(shape), m_sight(sight) {
    shape.check();
    const long width = shape.width;
    for (int layer = 0; layer < shape.layers; ++layer) {
        const auto part = [&](const auto&... own) { return concat(name, '.', layer, '.', own...); };
        const auto attention = [&](const char* kind) {
            return Attention{{parameters, part(kind, ".query"), width, width},
                             {parameters, part(kind, ".key_value"), width, 2 * width},
                             {parameters, part(kind, ".output"), width, width},
                             {parameters, part(kind, ".norm"), width}};
        };
        m_layers.push_back({attention("own"),
                            attention("other"),
                            {parameters, part("feed_forward"), {width, shape.widening * width, width}},
                            {parameters, part("norm"), width}});
    }
}

at::Tensor Decoder::attended(const Attention& attention, const at::Tensor& rows, const Attended& source,
                             Sight sight) const {
    const auto byHead = [this](const at::Tensor& tensor) {
        return tensor.to(at::kFloat).unflatten(2, {m_shape.heads, -1}).transpose(1, 2);
    };
    const auto keyValue = attention.keyValue(source.rows).chunk(2, 2);
    at::Tensor logits = at::matmul(byHead(attention.query(rows)) / std::sqrt(m_shape.width / m_shape.heads),
                                   byHead(keyValue[0]).transpose(2, 3));
    if (source.logWeights.defined()) {
        logits = logits + source.logWeights.unsqueeze(1).unsqueeze(1);
    }
    if (sight == Sight::Earlier) {
        logits = logits + at::full({rows.size(1), rows.size(1)}, kNoLogit, rows.device()).triu(1);
    }
    const at::Tensor mixed = at::matmul(logits.softmax(3), byHead(keyValue[1])).transpose(1, 2).flatten(2);
    return attention.norm(rows + m_parameters.dropout(attention.output(mixed), m_shape.dropout));
}

at::Tensor Decoder::operator()(const Attended& own, const std::optional<Attended>& other) const {
    at::Tensor rows = own.rows;
    for (const Layer& layer : m_layers) {
        rows = attended(layer.toOwn, rows, {rows, own.logWeights}, m_sight);
        rows = other ? attended(layer.toOther, rows, *other, Sight::All) : rows;
        rows = layer.norm(rows + m_parameters.dropout(layer.feedForward(rows), m_shape.dropout));
    }
    return rows;
}

} // namespace paralens
