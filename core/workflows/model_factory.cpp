#include "workflows/model_factory.h"

#include "domain/error.h"
#include "domain/text.h"

#include "models/plugin/recipe.h"
#include "neural/image_text_encoder.h"
#include "neural/safetensors.h"
#include "tokenizers/tokenizer.h"

#include <set>

namespace paralens {

ModelFactory::ModelFactory(Workspace& workspace, Progress& progress)
    : m_workspace(workspace),
      m_progress(progress),
      m_settings(workspace.indexSettings()),
      m_identity(workspace.engine().identityOf(m_settings.encoder)) {}

std::string ModelFactory::family() {
    return m_workspace.engine().imageText(m_settings.encoder, m_progress).network->family();
}

void ModelFactory::requireModel(const std::string& name) {
    if (!name.empty() && asciiLower(name) != family()) {
        throw Error("The model " + inQuotes(name), "this project's features suit only " + inQuotes(family()));
    }
}

Matrix ModelFactory::embed(std::span<const std::string> texts) {
    std::set<std::string> unknown;
    for (const std::string& text : texts) {
        if (std::vector<float>& known = m_embeddings[text]; known.empty()) {
            known = m_workspace.project().textEmbedding(m_identity, text);
            if (known.empty()) {
                unknown.insert(text);
            }
        }
    }
    Engine& engine = m_workspace.engine();
    const Loaded<ImageTextEncoder>& encoder = engine.imageText(m_settings.encoder, m_progress);
    const std::vector<std::string> missing(unknown.begin(), unknown.end());
    engine.forBatches(std::span(missing), 16, m_progress, [&](std::span<const std::string> batch) {
        std::vector<TokenIds> rows;
        for (const std::string& text : batch) {
            rows.push_back(encoder.tokenizer->wrapped(text, encoder.network->maxTokens()));
        }
        const Matrix fresh = encoder.network->encodeTexts(rows);
        m_workspace.project().addTextEmbeddings(m_identity, batch, fresh);
        for (std::size_t row = 0; row < batch.size(); ++row) {
            m_embeddings[batch[row]].assign(fresh.row(row).begin(), fresh.row(row).end());
        }
    });
    Matrix embeddings;
    for (const std::string& text : texts) {
        embeddings.append(m_embeddings[text]);
    }
    return embeddings;
}

std::unique_ptr<BaseModel> ModelFactory::untrained(std::uint64_t seed, double learningRate) {
    const std::string anyText = "a video";
    return makeDualEncoder(
        {.embedTexts = [this](std::span<const std::string> texts) { return embed(texts); },
         .width = embed({&anyText, 1}).columns,
         .logitScale = m_workspace.engine().imageText(m_settings.encoder, m_progress).network->logitScale(),
         .device = m_workspace.engine().compute().device,
         .seed = seed,
         .learningRate = learningRate});
}

std::unique_ptr<BaseModel> ModelFactory::trained(const Run& run) {
    if (const std::string current = weightsIdentity(m_settings.encoder); current != run.encoder) {
        throw Error("The trained model",
                    "it learned on features from " + run.encoder + ", but the project's come from " + current,
                    "Train again");
    }
    std::unique_ptr<BaseModel> model = untrained();
    model->loadWeights(readMatrices(checkpointFile(m_workspace.project(), run)));
    return model;
}

Run ModelFactory::blankRun() const {
    return {.encoder = weightsIdentity(m_settings.encoder), .sampling = m_settings.sampling.describe()};
}

std::vector<std::string> ModelFactory::caveats(const Run& run, const Video& video) const {
    std::vector<std::string> notes;
    if (run.sampling != m_settings.sampling.describe()) {
        notes.push_back("The model was trained at " + run.sampling + ", but the project now uses " +
                        m_settings.sampling.describe() + ".");
    }
    if (video.durationSeconds > 3 * run.longestVideoSeconds) {
        notes.push_back(concat(video.name(), " is far longer (", fixed(video.durationSeconds, 0),
                               " s) than any video that the model was trained on (",
                               fixed(run.longestVideoSeconds, 0), " s)."));
    }
    return notes;
}

std::optional<Run> latestRun(const Project& project, const std::string& recipe) {
    std::optional<Run> latest;
    for (const Run& run : project.runs()) {
        if (recipe.empty() ? run.recipe != kBaseRecipe.name : run.recipe == recipe) {
            latest = run;
        }
    }
    return latest;
}

std::filesystem::path checkpointFile(const Project& project, const Run& run) {
    return project.folder() / "checkpoints" / std::filesystem::path(run.checkpoint).filename();
}

} // namespace paralens
