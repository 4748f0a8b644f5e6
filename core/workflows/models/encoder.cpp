#include "workflows/models/encoder.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/text.h"
#include "external/worker_registry.h"
#include "neural/image_text_encoder.h"
#include "tokenizers/tokenizer.h"
#include "workflows/engine/language_engine.h"

namespace paralens {
namespace {

constexpr std::string_view kWorkerPrefix = "worker:";

class BuiltInEncoder : public Encoder {
public:
    BuiltInEncoder(Engine& engine, std::string nameOrFolder, Progress& progress)
        : m_engine(engine), m_name(std::move(nameOrFolder)), m_progress(progress) {}

    std::string weights() const override { return weightsIdentity(m_name); }
    std::string identity() const override { return m_engine.identityOf(m_name); }

protected:
    Engine& m_engine;
    std::string m_name;
    Progress& m_progress;
};

class TwoTowerEncoder final : public BuiltInEncoder {
public:
    using BuiltInEncoder::BuiltInEncoder;

    double logitScale() override { return loaded().network->logitScale(); }
    Picture prepare(const Picture& picture) override { return loaded().network->prepare(picture); }

    Matrix encodePictures(std::span<const Picture> prepared) override {
        return m_engine.queue().run(
            m_progress, [&, &network = *loaded().network] { return network.encodePictures(prepared); });
    }

    Matrix encodeTexts(std::span<const std::string> texts) override {
        const Loaded<ImageTextEncoder>& model = loaded();
        std::vector<TokenIds> rows;
        for (const std::string& text : texts) {
            rows.push_back(model.tokenizer->wrapped(text, model.network->maxTokens()));
        }
        return m_engine.queue().run(m_progress, [&] { return model.network->encodeTexts(rows); });
    }

private:
    const Loaded<ImageTextEncoder>& loaded() { return m_engine.imageText(m_name, m_progress); }
};

class TextOnlyEncoder final : public BuiltInEncoder {
public:
    using BuiltInEncoder::BuiltInEncoder;

    double logitScale() override { return 20; }
    Matrix encodeTexts(std::span<const std::string> texts) override {
        return LanguageEngine(m_engine, m_progress).embed(texts);
    }
};

class WorkerEncoder final : public Encoder {
public:
    WorkerEncoder(std::shared_ptr<Worker> worker, Progress& progress)
        : m_worker(std::move(worker)), m_progress(progress) {}

    std::string weights() const override { return identityOf(*m_worker); }
    std::string identity() const override { return weights(); }
    double logitScale() override { return m_worker->info().logitScale; }
    Matrix encodePictures(std::span<const Picture> prepared) override {
        return m_worker->embedFrames(prepared, m_progress);
    }
    Matrix encodeTexts(std::span<const std::string> texts) override {
        return m_worker->embedTexts(texts, m_progress);
    }

private:
    std::shared_ptr<Worker> m_worker;
    Progress& m_progress;
};

} // namespace

Matrix Encoder::encodePictures(std::span<const Picture> /*prepared*/) {
    throw Error(weights(), "it reads no pictures");
}

std::unique_ptr<Encoder> imageTextEncoder(Engine& engine, const std::string& nameOrFolder,
                                          Progress& progress) {
    return std::make_unique<TwoTowerEncoder>(engine, nameOrFolder, progress);
}

std::unique_ptr<Encoder> workerEncoder(std::shared_ptr<Worker> worker, Progress& progress) {
    return std::make_unique<WorkerEncoder>(std::move(worker), progress);
}

std::unique_ptr<Encoder> textEncoderOf(const FeatureSet& set, Workspace& workspace, Progress& progress) {
    if (set.textEncoder.empty()) {
        return std::make_unique<TextOnlyEncoder>(workspace.engine(), "sentences", progress);
    }
    if (hasWorkerForTexts(set)) {
        return workerEncoder(workspace.workers().get(set.textEncoder.substr(kWorkerPrefix.size()), progress),
                             progress);
    }
    return imageTextEncoder(workspace.engine(), set.textEncoder, progress);
}

bool hasWorkerForTexts(const FeatureSet& set) {
    return set.textEncoder.starts_with(kWorkerPrefix);
}

std::string textEncoderFor(const FeatureSet& set, const std::string& choice) {
    if (attachedWorkers().contains(choice)) {
        return std::string(kWorkerPrefix) + choice;
    }
    weightsIdentity(choice);
    const std::string family = encoderFamily(choice);
    if (!set.madeBy.empty() &&
        (asciiLower(set.madeBy).find("siglip") != std::string::npos) != (family == "siglip")) {
        throw Error("The text encoder " + inQuotes(choice),
                    "it is " + family + ", but the features say that they come from " + set.madeBy);
    }
    return catalogueEntry(choice) != nullptr ? choice : std::filesystem::canonical(choice).string();
}

std::string encoderFamily(const std::string& nameOrFolder) {
    if (isEncoderFamily(nameOrFolder)) {
        return nameOrFolder;
    }
    // A folder that is gone or unfit is reported when it is loaded, and must not hide the project's other
    // models.
    const auto config = readJsonOrDiscard(std::filesystem::path(nameOrFolder) / "config.json");
    return config.contains("model_type") && config["model_type"] == "siglip" ? "siglip" : "clip";
}

bool isEncoderFamily(const std::string& name) {
    return asciiLower(name) == "siglip" || asciiLower(name) == "clip";
}

} // namespace paralens
