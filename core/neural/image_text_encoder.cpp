#include "neural/image_text_encoder.h"

#include "neural/detail/batch_limit.h"
#include "neural/detail/towers.h"

namespace paralens {
namespace {

/// A [height, width, 3] view. It is only ever read.
at::Tensor viewOf(const Picture& picture) {
    return at::from_blob(const_cast<std::uint8_t*>(picture.rgb.data()), {picture.height, picture.width, 3},
                         {picture.strideBytes, 3, 1}, at::kByte);
}

/// Row by row, because a copy by LibTorch would start a second team of threads beside the encoder's.
Picture cropped(const std::uint8_t* corner, long strideBytes, int width, int height) {
    Picture picture{width, height, width * 3};
    picture.rgb.reserve(picture.offsetOf(0, height));
    for (long y = 0; y < height; ++y) {
        picture.rgb.insert(picture.rgb.end(), corner + y * strideBytes,
                           corner + y * strideBytes + picture.strideBytes);
    }
    return picture;
}

} // namespace

struct ImageTextEncoder::Network {
    Checkpoint checkpoint;
    std::string family = checkpoint.requireFamily({"siglip", "clip"});
    bool isSiglip = family == "siglip";
    double logitScale = checkpoint.tensor("logit_scale", at::kFloat).exp().item<double>();
    int side = setting("vision_config", "image_size", 224);
    int maxTokens = setting("text_config", "max_position_embeddings", isSiglip ? 64 : 77);
    std::optional<VisionTower> vision;
    std::optional<TextTower> text;
    BatchLimit pictureLimit;
    BatchLimit textLimit;

    int setting(const char* section, const char* key, int fallback) const {
        return checkpoint.config().value(section, nlohmann::json::object()).value(key, fallback);
    }
};

ImageTextEncoder::ImageTextEncoder(const std::filesystem::path& folder, Compute compute)
    : m_network(
          guarded(folder, [&] { return std::make_unique<Network>(Network{Checkpoint(folder, compute)}); })) {
    if (m_network->side < 1 || m_network->maxTokens < 2) {
        m_network->checkpoint.refuse("its config.json leaves no room for a picture or a text");
    }
}

ImageTextEncoder::~ImageTextEncoder() = default;

double ImageTextEncoder::logitScale() const {
    return m_network->logitScale;
}

std::size_t ImageTextEncoder::maxTokens() const {
    return m_network->maxTokens;
}

Picture ImageTextEncoder::prepare(const Picture& picture) const {
    const c10::InferenceMode inference;
    const int side = m_network->side;
    // SigLIP squashes the picture. CLIP scales its shorter edge and keeps the middle.
    const long shorter = std::min(picture.width, picture.height);
    const long height = m_network->isSiglip ? side : side * static_cast<long>(picture.height) / shorter;
    const long width = m_network->isSiglip ? side : side * static_cast<long>(picture.width) / shorter;
    // On bytes, this is Pillow's bicubic filter, which the models were trained with.
    const Picture packed = cropped(picture.rgb.data(), picture.strideBytes, picture.width, picture.height);
    const at::Tensor resized = at::_upsample_bicubic2d_aa(viewOf(packed).unsqueeze(0).permute({0, 3, 1, 2}),
                                                          {height, width}, false)[0]
                                   .permute({1, 2, 0})
                                   .contiguous();
    return cropped(resized[(height - side) / 2][(width - side) / 2].const_data_ptr<std::uint8_t>(), width * 3,
                   side, side);
}

Matrix ImageTextEncoder::encodePictures(std::span<const Picture> prepared) {
    if (prepared.empty()) {
        return {};
    }
    return guarded(m_network->checkpoint.folder(), [&] {
        if (!m_network->vision) {
            m_network->vision.emplace(m_network->checkpoint, m_network->isSiglip);
        }
        return m_network->pictureLimit.inSlices(prepared, [&](auto slice) {
            const int side = m_network->side;
            const at::Tensor pixels = at::empty({std::ssize(slice), side, side, 3}, at::kByte);
            for (auto* next = pixels.data_ptr<std::uint8_t>(); const Picture& picture : slice) {
                TORCH_CHECK(picture.width == side && picture.height == side, "a picture was not prepared");
                for (int y = 0; y < side; ++y) {
                    next = std::copy_n(&picture.rgb[picture.offsetOf(0, y)], 3 * side, next);
                }
            }
            return toMatrix((*m_network->vision)(pixels));
        });
    });
}

Matrix ImageTextEncoder::encodeTexts(std::span<const TokenIds> texts) {
    if (texts.empty()) {
        return {};
    }
    return guarded(m_network->checkpoint.folder(), [&] {
        if (!m_network->text) {
            m_network->text.emplace(m_network->checkpoint, m_network->isSiglip);
        }
        return m_network->textLimit.inSlices(texts,
                                             [&](auto slice) { return toMatrix((*m_network->text)(slice)); });
    });
}

} // namespace paralens
