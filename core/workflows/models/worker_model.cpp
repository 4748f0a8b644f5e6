#include "workflows/models/worker_model.h"

#include "domain/text.h"
#include "files/files.h"
#include "workflows/imported_features.h"

namespace paralens {
namespace {

/// A worker may spend seconds on each video, and somebody is waiting.
constexpr std::size_t kLargestLiveGallery = 8;

class WorkerModel final : public LiveModel {
public:
    WorkerModel(std::shared_ptr<Worker> worker, const Project& project, Progress& progress)
        : m_worker(std::move(worker)), m_project(project), m_progress(progress) {}

    bool does(Task task) const override {
        const WorkerInfo& info = m_worker->info();
        return task == Task::Grounding ? info.grounds
                                       : info.scores || (task == Task::Answering && info.answers);
    }
    /// It may well find a video by its name, in files of its own.
    bool canSee(const Video& /*video*/) const override { return true; }

    std::vector<Video> galleryAround(const Video& own, std::span<const Video> others) override {
        std::vector gallery{own};
        for (const Video& video : others) {
            if (gallery.size() < kLargestLiveGallery && video.id != own.id) {
                gallery.push_back(video);
            }
        }
        return gallery;
    }

    std::string identityOn(std::span<const Video> videos) const override {
        std::string all = identityOf(*m_worker);
        for (const Video& video : videos) {
            all += '\n' + joined(video.identities(), " ");
        }
        return digestOf(all);
    }

    std::vector<Grounding> ground(const Video& video, std::span<const std::string> texts) override {
        std::vector<Grounding> groundings;
        for (std::vector<ScoredSpan>& spans : m_worker->ground(describe(video), texts, m_progress)) {
            groundings.push_back({spans.empty() ? Span() : spans.front().span, {}, std::move(spans)});
        }
        return groundings;
    }

    /// Neighbouring claims that differ only in their answer, or only in their text, go in one request.
    std::vector<double> score(const Video& video, std::span<const Claim> claims) override {
        std::vector<double> logits;
        while (logits.size() < claims.size()) {
            const Claim& first = claims[logits.size()];
            const auto isAnswered = [this](const Claim& claim) {
                return !claim.target.answer.empty() && m_worker->info().answers;
            };
            std::vector<std::string> texts;
            for (const Claim& claim : claims.subspan(logits.size())) {
                if (claim.target.span != first.target.span || isAnswered(claim) != isAnswered(first) ||
                    (isAnswered(first) && claim.text != first.text)) {
                    break;
                }
                texts.push_back(isAnswered(claim) ? claim.target.answer : statementOf(claim));
            }
            std::ranges::copy(
                isAnswered(first)
                    ? m_worker->answer(describe(video), first.target.span, first.text, texts, m_progress)
                    : m_worker->score(describe(video), first.target.span, texts, m_progress),
                std::back_inserter(logits));
        }
        return logits;
    }

    Matrix scoreVideos(std::span<const std::string> texts, std::span<const Video> videos) override {
        Matrix scores{videos.size(), std::vector<float>(texts.size() * videos.size())};
        for (std::size_t column = 0; column < videos.size(); ++column) {
            m_progress.report("Ranking videos", static_cast<double>(column),
                              static_cast<double>(videos.size()));
            for (std::size_t row = 0;
                 const double logit : m_worker->score(describe(videos[column]), {}, texts, m_progress)) {
                scores.values[row++ * videos.size() + column] = static_cast<float>(logit);
            }
        }
        return scores;
    }

private:
    WorkerVideo describe(const Video& video) const {
        return {video.hasFile() ? video.path.stem().string() : video.name(),
                video.hasFile() ? video.path : std::filesystem::path(),
                video.featureFiles.empty()
                    ? std::filesystem::path()
                    : importedFeatureFile(m_project, video.featureFiles.begin()->second),
                video.durationSeconds};
    }

    std::shared_ptr<Worker> m_worker;
    const Project& m_project;
    Progress& m_progress;
};

} // namespace

std::unique_ptr<LiveModel> makeWorkerModel(std::shared_ptr<Worker> worker, const Project& project,
                                           Progress& progress) {
    return std::make_unique<WorkerModel>(std::move(worker), project, progress);
}

} // namespace paralens
