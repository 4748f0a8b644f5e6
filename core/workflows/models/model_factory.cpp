#include "workflows/models/model_factory.h"

#include "domain/error.h"
#include "domain/text.h"
#include "files/files.h"
#include "models/text_stem.h"
#include "tokenizers/tokenizer.h"
#include "workflows/index.h"
#include "workflows/models/runs.h"

#include <set>

namespace paralens {
namespace {

constexpr double kProjectionLearningRate = 1e-3;

} // namespace

ModelFactory::ModelFactory(Workspace& workspace, const ResolvedModel& model, Progress& progress)
    : m_workspace(workspace), m_progress(progress), m_name(model.modelOfRuns()) {
    if (model.kind == ModelKind::Features) {
        const std::vector<FeatureSet> sets = workspace.project().featureSets();
        m_featureSet = *std::ranges::find(sets, m_name, &FeatureSet::name);
        m_encoder = textEncoderOf(*m_featureSet, workspace, progress);
        m_identity = m_encoder->identity();
        return;
    }
    const IndexSettings settings = workspace.indexSettings();
    if (model.kind == ModelKind::Encoder) {
        m_encoder = imageTextEncoder(workspace.engine(), settings.encoder, progress);
    } else if (auto worker =
                   model.kind == ModelKind::Worker ? workspace.workers().get(m_name, progress) : nullptr;
               worker && givesEmbeddings(*worker)) {
        m_encoder = workerEncoder(std::move(worker), progress);
    } else {
        throw Error("The model " + inQuotes(m_name),
                    "it gives no embeddings of texts and frames to put an adapter on",
                    "Export a training pack, and train it with your own script");
    }
    m_identity = m_encoder->identity();
    m_frames.emplace(workspace, settings, m_identity);
}

bool ModelFactory::canSee(const Video& video) const {
    return m_featureSet ? video.featureFiles.contains(m_name) : video.hasFile();
}

SharedFeatures ModelFactory::readyFeatures(const Video& video) {
    return !canSee(video) ? nullptr
           : m_frames     ? m_frames->load(video)
                          : m_workspace.imported(video.featureFiles.at(m_name));
}

std::vector<SharedFeatures> ModelFactory::featuresOf(std::span<const Video> videos) {
    if (m_frames) {
        return indexedFeatures(m_workspace.engine(), *m_encoder, *m_frames, videos, m_progress);
    }
    std::vector<SharedFeatures> features;
    for (const Video& video : videos) {
        m_progress.throwIfCancelled();
        features.push_back(readyFeatures(video));
    }
    return features;
}

std::string ModelFactory::identityOn(std::span<const Video> videos) const {
    std::string all = m_frames ? m_frames->key() : m_identity;
    for (const Video& video : videos) {
        all += '\n' + (m_frames ? video.fingerprint : video.featureFiles.at(m_name));
    }
    return digestOf(all);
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
    const std::vector<std::string> missing(unknown.begin(), unknown.end());
    for (std::span rest(missing); !rest.empty();) {
        const auto batch = rest.first(std::min(rest.size(), m_workspace.engine().batchSize(16)));
        const Matrix fresh = m_encoder->encodeTexts(batch);
        m_workspace.project().addTextEmbeddings(m_identity, batch, fresh);
        for (std::size_t row = 0; row < batch.size(); ++row) {
            m_embeddings[batch[row]].assign(fresh.row(row).begin(), fresh.row(row).end());
        }
        rest = rest.subspan(batch.size());
    }
    Matrix embeddings;
    for (const std::string& text : texts) {
        embeddings.append(m_embeddings[text]);
    }
    return embeddings;
}

std::string ModelFactory::identityOf(const Architecture& architecture) const {
    const Engine& engine = m_workspace.engine();
    return engine.compute().deviceName() + ' ' +
           (architecture.readsTokens() ? engine.identityOf("sentences") : engine.compute().precisionName());
}

std::shared_ptr<TextStem> ModelFactory::textStem(std::optional<int> topLayers) {
    std::shared_ptr<TextStem>& stem = m_stems[topLayers];
    if (!stem) {
        const Engine& engine = m_workspace.engine();
        const std::filesystem::path folder = engine.library().fetch(*catalogueEntry("sentences"), m_progress);
        const auto tokenize = [tokenizer = std::shared_ptr(loadTokenizer(folder))](const std::string& text,
                                                                                   std::size_t maxTokens) {
            return tokenizer->wrapped(text, maxTokens);
        };
        stem = std::make_shared<TextStem>(folder, engine.compute(), tokenize, topLayers);
    }
    return stem;
}

std::unique_ptr<BaseModel> ModelFactory::make(const Architecture& architecture,
                                              const TrainingSettings& settings, std::uint64_t seed,
                                              const TextEmbedder& embedder) {
    const std::string anyText = "a video";
    const auto textWidth = [&] { return embed({&anyText, 1}).columns; };
    ModelSetup setup{.width = m_featureSet ? m_featureSet->width : textWidth(),
                     .compute = m_workspace.engine().compute(),
                     .seed = seed,
                     .settings = settings,
                     .isReduced = architecture.isReduced};
    if (architecture.readsTokens()) {
        setup.textStem = [this](std::optional<int> topLayers) { return textStem(topLayers); };
        return architecture.make(std::move(setup));
    }
    if (!worksUntrained()) {
        setup.projectedWidth = textWidth();
    } else if (setup.width != textWidth()) {
        throw Error("The features " + inQuotes(m_name),
                    concat("they are ", setup.width, " wide, but the texts of ", m_encoder->weights(),
                           " are ", textWidth()),
                    "Import them again with the encoder that made them, or with none");
    }
    setup.embedTexts =
        embedder ? embedder : [this](std::span<const std::string> texts) { return embed(texts); };
    setup.logitScale = m_encoder->logitScale();
    return architecture.make(std::move(setup));
}

std::unique_ptr<BaseModel> ModelFactory::trained(const Run& run, const TextEmbedder& embedder) {
    // A model with its own text side reads imported features as they are, whatever encoder is named for them.
    if (const std::string current = m_encoder->weights();
        current != run.encoder && (m_frames || !architectureOf(run).readsTokens())) {
        throw Error("The trained model",
                    "it learned on features from " + run.encoder + ", but the project's come from " + current,
                    "Train again");
    }
    std::unique_ptr<BaseModel> model = make(architectureOf(run), settingsOf(run), 0, embedder);
    model->loadWeights(readCheckpoint(m_workspace.project(), run));
    return model;
}

Run ModelFactory::blankRun() const {
    return {.encoder = m_encoder->weights(),
            .sampling = m_frames ? m_frames->settings().sampling.describe() : "imported features",
            .model = m_name};
}

std::vector<std::string> ModelFactory::caveats(const Run& run, const Video& video) const {
    std::vector<std::string> notes;
    if (m_frames && run.sampling != m_frames->settings().sampling.describe()) {
        notes.push_back("The model was trained at " + run.sampling + ", but the project now uses " +
                        m_frames->settings().sampling.describe() + ".");
    }
    if (video.durationSeconds > 3 * run.longestVideoSeconds) {
        notes.push_back(concat(video.name(), " is far longer (", fixed(video.durationSeconds, 0),
                               " s) than any video that the model was trained on (",
                               fixed(run.longestVideoSeconds, 0), " s)."));
    }
    if (!run.architecture.empty()) {
        notes.push_back(concat(run.name, " is ", architectureOf(run).summary, '.'));
    } else if (!worksUntrained()) {
        notes.push_back("The features " + inQuotes(m_name) +
                        " have no matching text encoder, so a projection of MiniLM was learned for them.");
    }
    return notes;
}

TrainingSettings adapterSettingsFor(const Project& project, const ResolvedModel& features) {
    TrainingSettings settings = adapterArchitecture().defaults;
    for (const FeatureSet& set : project.featureSets()) {
        if (set.name == features.name.model && set.textEncoder.empty()) {
            settings.learningRate = kProjectionLearningRate;
        }
    }
    return settings;
}

} // namespace paralens
