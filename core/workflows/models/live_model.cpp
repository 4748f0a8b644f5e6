#include "workflows/models/live_model.h"

#include "domain/text.h"
#include "workflows/models/runs.h"
#include "workflows/models/worker_model.h"

namespace paralens {
namespace {

class AdaptedModel final : public LiveModel {
public:
    /// Without `model`, the run's or the untrained one is made on first need.
    AdaptedModel(ModelFactory& factory, std::optional<Run> run, Progress& progress,
                 std::shared_ptr<BaseModel> model = {})
        : m_factory(factory), m_run(std::move(run)), m_progress(progress), m_model(std::move(model)) {}

    bool does(Task task) const override {
        return task != Task::Grounding || !m_run || architectureOf(*m_run).task.value_or(task) == task;
    }
    bool canSee(const Video& video) const override { return m_factory.canSee(video); }

    std::vector<Video> galleryAround(const Video& own, std::span<const Video> others) override {
        std::vector gallery{own};
        for (const Video& video : others) {
            if (video.id != own.id && video.fingerprint != own.fingerprint) {
                if (SharedFeatures ready = m_factory.readyFeatures(video)) {
                    m_features[video.id] = std::move(ready);
                    gallery.push_back(video);
                }
            }
        }
        return gallery;
    }

    std::string identityOn(std::span<const Video> videos) const override {
        return m_factory.identityOn(videos) + (m_run ? concat(' ', m_run->id, ' ', m_run->checkpoint) : "");
    }
    std::string sampling() const override { return m_factory.blankRun().sampling; }
    std::vector<std::string> caveats(const Video& longest) const override {
        return m_run ? m_factory.caveats(*m_run, longest) : std::vector<std::string>();
    }

    void expect(std::span<const Video> videos, std::span<const std::string> texts) override {
        featuresOf(videos);
        model().expect(texts);
    }
    std::vector<Span> binsOf(const Video& video) override { return featuresOf({&video, 1})[0]->bins; }
    std::vector<Grounding> ground(const Video& video, std::span<const std::string> texts) override {
        return model().ground(*featuresOf({&video, 1})[0], texts);
    }
    std::vector<double> score(const Video& video, std::span<const Claim> claims) override {
        return model().score(*featuresOf({&video, 1})[0], claims);
    }

    Matrix scoreVideos(std::span<const std::string> texts, std::span<const Video> videos) override {
        constexpr std::size_t kTextsInABlock = 512;
        const std::vector<SharedFeatures> features = featuresOf(videos);
        Matrix scores{videos.size()};
        scores.values.reserve(texts.size() * videos.size());
        for (std::size_t first = 0; first < texts.size(); first += kTextsInABlock) {
            if (texts.size() > kTextsInABlock) {
                m_progress.report("Ranking videos", static_cast<double>(first),
                                  static_cast<double>(texts.size()));
            }
            scores.append(model().scoreVideos(
                texts.subspan(first, std::min(kTextsInABlock, texts.size() - first)), features));
        }
        return scores;
    }

private:
    BaseModel& model() {
        if (!m_model) {
            m_model = m_run ? m_factory.trained(*m_run) : m_factory.untrained();
        }
        return *m_model;
    }

    std::vector<SharedFeatures> featuresOf(std::span<const Video> videos) {
        std::vector<Video> unknown;
        std::ranges::copy_if(videos, std::back_inserter(unknown),
                             [&](const Video& video) { return !m_features.contains(video.id); });
        if (!unknown.empty()) {
            for (std::size_t index = 0; SharedFeatures & features : m_factory.featuresOf(unknown)) {
                m_features[unknown[index++].id] = std::move(features);
            }
        }
        std::vector<SharedFeatures> features;
        std::ranges::transform(videos, std::back_inserter(features),
                               [&](const Video& video) { return m_features[video.id]; });
        return features;
    }

    ModelFactory& m_factory;
    std::optional<Run> m_run;
    Progress& m_progress;
    std::shared_ptr<BaseModel> m_model;
    std::unordered_map<std::int64_t, SharedFeatures> m_features;
};

} // namespace

std::unique_ptr<LiveModel> ModelLoader::load(const ResolvedModel& model, std::size_t seed) {
    if (model.kind == ModelKind::Worker && model.runs.empty()) {
        std::shared_ptr<Worker> worker = m_workspace.workers().get(model.name.model, m_progress);
        if (!givesEmbeddings(*worker)) {
            return makeWorkerModel(std::move(worker), m_workspace.project(), m_progress);
        }
    }
    ModelFactory& factory =
        m_factories.try_emplace(model.modelOfRuns(), m_workspace, model, m_progress).first->second;
    if (model.runs.empty() && !factory.worksUntrained()) {
        return nullptr;
    }
    const std::optional<Run> run = model.runs.empty() ? std::nullopt : std::optional(model.runs.at(seed));
    return std::make_unique<AdaptedModel>(
        factory, run, m_progress, run && m_kept != nullptr ? m_kept->trained(factory, *run) : nullptr);
}

std::unique_ptr<LiveModel> liveModelOf(ModelFactory& factory, std::shared_ptr<BaseModel> model,
                                       Progress& progress) {
    return std::make_unique<AdaptedModel>(factory, std::nullopt, progress, std::move(model));
}

bool indexWithWorker(Workspace& workspace, const ModelName& name, Progress& progress) {
    const ResolvedModel model = ModelRoster(workspace.project()).resolve(name);
    if (model.kind != ModelKind::Worker ||
        !givesEmbeddings(*workspace.workers().get(model.modelOfRuns(), progress))) {
        return false;
    }
    ModelFactory(workspace, model, progress).featuresOf(workspace.project().videos());
    return true;
}

std::string whyUntrainedIsUseless(const ResolvedModel& model) {
    return "the features " + inQuotes(model.name.model) +
           " have no matching text encoder, so they serve only trained and outside models";
}

} // namespace paralens
