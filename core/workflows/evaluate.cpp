#include "workflows/evaluate.h"

#include "domain/error.h"
#include "domain/text.h"
#include "files/files.h"
#include "metrics/blind.h"
#include "workflows/evaluation/predict.h"
#include "workflows/evaluation/test_sets.h"

#include <ranges>
#include <unordered_set>

namespace paralens {
namespace {

/// Raise it whenever a change alters what a live model or a blind row predicts.
constexpr int kPredictionVersion = 1;

struct Entrant {
    ResolvedModel model;
    std::vector<std::unique_ptr<LiveModel>> seeds; ///< none for imported predictions
    bool sharesBase = false;

    bool isImported() const { return model.kind == ModelKind::Files; }
};

class Evaluator {
public:
    Evaluator(Workspace& workspace, const EvaluateRequest& request, Progress& progress)
        : m_workspace(workspace),
          m_project(workspace.project()),
          m_request(request),
          m_progress(progress),
          m_corpus(loadCorpus(m_project, SpanForm::Raw)),
          m_loader(workspace, progress) {}

    Evaluation run() {
        chooseEntrants();
        chooseSet();
        Manifest& manifest = m_result.manifest;
        for (const Entrant& entrant : m_entrants) {
            manifest.rows.push_back(
                {entrant.model.label(), false, entrant.model.name,
                 entrant.isImported() ? importedSeeds(entrant.model) : predictedSeeds(entrant),
                 entrant.sharesBase});
        }
        addBlindRows();
        describeFirst();
        manifest.project = m_project.folder();
        manifest.testSet = m_set.name;
        manifest.testSetDigest = m_set.digest;
        manifest.settings.conventions = m_request.conventions;
        manifest.settings.seed = m_request.seed;
        manifest.title = concat(manifest.rows[0].name,
                                manifest.settings.compares ? " against " + manifest.rows[1].name : "",
                                " on the test set ", inQuotes(m_set.name));
        std::ranges::copy(m_result.caveats, std::back_inserter(manifest.notes));
        m_result.table = tableOf(m_project, manifest, m_progress);
        manifest.figuresDigest = figuresDigestOf(m_result.table);
        return std::move(m_result);
    }

private:
    /// False for features that mean nothing untrained.
    bool enter(const ResolvedModel& model) {
        Entrant entrant{model};
        for (std::size_t seed = 0;
             !entrant.isImported() && seed < std::max<std::size_t>(1, model.runs.size()); ++seed) {
            if (!entrant.seeds.emplace_back(m_loader.load(model, seed))) {
                return false;
            }
        }
        m_entrants.push_back(std::move(entrant));
        return true;
    }

    void enterOtherRecipes(const ModelRoster& roster) {
        const auto trainingOf = [](const ResolvedModel& model) {
            return model.runs.empty() ? model.label() : concat(model.runs.front().firstOfSeeds());
        };
        const std::string ownBase = m_entrants.size() > 1 ? trainingOf(m_entrants[1].model) : "";
        for (const ModelName& name : roster.all()) {
            if (name.model != m_entrants.front().model.name.model || name.recipe == kUntrained ||
                std::ranges::any_of(m_entrants,
                                    [&](const Entrant& each) { return each.model.name == name; })) {
                continue;
            }
            const ResolvedModel model = roster.resolve(name);
            const std::optional<ResolvedModel> base = roster.baseOf(model);
            enter(model);
            m_entrants.back().sharesBase =
                base && (trainingOf(*base) == ownBase || !m_request.against.model.empty());
            if (base && !m_entrants.back().sharesBase) {
                m_result.caveats.push_back(
                    model.label() +
                    " was trained on other data or settings than this base, so it is not compared with it.");
            }
        }
    }

    void chooseEntrants() {
        const ModelRoster roster(m_project);
        const bool wantsAll = asciiLower(m_request.model.recipe) == kAllRecipes;
        const ResolvedModel model =
            wantsAll ? roster.leadingRecipeOf(m_request.model.model) : roster.resolve(m_request.model);
        const std::optional<ResolvedModel> against = m_request.against.model.empty()
                                                         ? roster.baseOf(model)
                                                         : roster.resolveBeside(m_request.against, model);
        for (const std::optional<ResolvedModel>& each : {std::optional(model), against}) {
            if (each && !enter(*each)) {
                throw Error("The model " + inQuotes(each->name.model), whyUntrainedIsUseless(*each),
                            "Train it first");
            }
        }
        m_result.manifest.settings.compares = against.has_value();
        if (wantsAll) {
            enterOtherRecipes(roster);
        }
        if (!model.runs.empty()) {
            const ResolvedModel untrained = roster.featuresOf(model);
            if (against && against->name == untrained.name) {
                m_result.caveats.emplace_back(
                    "The comparison is with the untrained model, so it shows what training does, not the "
                    "plug-in.");
            } else {
                enter(untrained);
            }
        }
    }

    TestSet requestedSet() const {
        if (!m_request.testSet.empty()) {
            return testSetNamed(m_project, m_request.testSet);
        }
        const auto imported = std::ranges::find_if(m_entrants, &Entrant::isImported);
        if (imported == m_entrants.end()) {
            return currentTestSet(m_workspace, m_corpus, {.split = m_request.split, .seed = m_request.seed});
        }
        const std::vector<TestSet> sets = m_project.testSets();
        for (const PredictionRun& run : std::views::reverse(imported->model.files)) {
            const TestSet& set = *std::ranges::find(sets, run.setId, &TestSet::id);
            if (m_request.split.empty() || set.split == asciiLower(m_request.split)) {
                return m_project.testSet(set);
            }
        }
        throw Error(
            "The model " + inQuotes(imported->model.label()),
            "it has no predictions" + (m_request.split.empty() ? "" : " on " + inQuotes(m_request.split)));
    }

    /// Leaves out the queries that a live model has no frames for.
    void chooseSet() {
        m_set = requestedSet();
        std::unordered_map<std::string_view, const Video*> videoOfQuery;
        for (const Query& query : m_corpus.queries) {
            videoOfQuery[query.id] = m_corpus.videoWithId(query.videoId);
        }
        std::map<std::string, int> reasons;
        std::vector<bool> kept;
        for (const Query& query : m_set.queries) {
            const std::string reason = whyLeftOut(query, videoOfQuery[query.id]);
            kept.push_back(reason.empty());
            reasons[reason] += 1;
        }
        const int runnable = reasons[""];
        reasons.erase("");
        if (!reasons.empty() && (runnable == 0 || std::ranges::any_of(m_entrants, &Entrant::isImported))) {
            throw Error("The test set",
                        concat(reasons.begin()->second, " of its ", kept.size(),
                               " queries cannot be run, because ", reasons.begin()->first),
                        "Import their videos or features");
        }
        for (const auto& [reason, count] : reasons) {
            m_result.caveats.push_back(concat("Left out, because ", reason, ": ", count, " queries."));
        }
        if (m_set.id == 0 || !reasons.empty()) {
            m_set = storedUnnamed(m_project, subsetOf(m_set, kept));
        }
        for (const std::size_t query : m_set.firstQueries()) {
            const Video* video = videoOfQuery[m_set.queries[query].id];
            m_videos.push_back(video != nullptr ? refreshed(m_project, *video) : Video());
        }
    }

    std::string whyLeftOut(const Query& query, const Video* video) const {
        for (const Entrant& entrant : m_entrants) {
            if (entrant.isImported()) {
                continue;
            }
            if (!entrant.seeds.front()->does(query.task())) {
                constexpr std::array kLacks{"spans", "scores of videos", "scores of answers"};
                throw Error("The model " + inQuotes(entrant.model.label()),
                            concat("it gives no ", kLacks.at(static_cast<std::size_t>(query.task())),
                                   ", which these queries need"));
            }
            if (video == nullptr || !entrant.seeds.front()->canSee(*video)) {
                return "their video is not imported";
            }
            if (query.span && video->isTruncated() && query.span->startSeconds >= video->decodableSeconds) {
                return "their span lies in the missing part of a video";
            }
        }
        return {};
    }

    std::vector<std::string> importedSeeds(const ResolvedModel& model) const {
        std::vector<std::string> seeds;
        for (const PredictionRun& run : model.files) {
            if (run.setId == m_set.id) {
                seeds.push_back(run.madeBy);
            }
        }
        if (seeds.empty()) {
            throw Error("The model " + inQuotes(model.label()),
                        "it has no predictions on " + inQuotes(m_set.name));
        }
        return seeds;
    }

    /// Returns the key that they are stored under.
    std::string storeOnce(const ModelName& model, const std::string& identity,
                          const std::function<Predictions()>& make) {
        const PredictionRun run{
            0, m_set.id, model.model, model.recipe, false, concat('v', kPredictionVersion, ' ', identity)};
        if (std::ranges::none_of(m_project.predictionRuns(), [&](const PredictionRun& each) {
                return each.setId == run.setId && ModelName{each.model, each.recipe} == model &&
                       each.madeBy == run.madeBy;
            })) {
            m_project.addPredictions(run, make());
        }
        return run.madeBy;
    }

    std::vector<std::string> predictedSeeds(const Entrant& entrant) {
        std::vector<std::string> seeds;
        for (const std::unique_ptr<LiveModel>& live : entrant.seeds) {
            const Run* run = entrant.model.runs.empty() ? nullptr : &entrant.model.runs[seeds.size()];
            seeds.push_back(storeOnce(entrant.model.name, live->identityOn(m_videos), [&] {
                Predictions predictions = predict(*live, m_set, m_videos, m_progress);
                for (std::size_t index = 0; run != nullptr && index < m_set.wordings.size(); ++index) {
                    predictions.byWording[index].seenInTraining =
                        m_project.runSawWording(run->id, m_set.wordings[index].text);
                }
                return predictions;
            }));
        }
        return seeds;
    }

    void addBlindRows() {
        std::unordered_set<std::int64_t> tested;
        std::ranges::transform(m_videos, std::inserter(tested, tested.end()), &Video::id);
        std::vector<Query> training;
        std::string identity;
        for (const Query& query : m_corpus.queries) {
            if (query.split == kTrainSplit && query.hasTruth() && !tested.contains(query.videoId)) {
                training.push_back(query);
                identity += query.id + ' ' + std::to_string(query.videoSeconds) + '\n';
            }
        }
        for (const Blindness blindness : kBlindnesses) {
            m_progress.report("Fitting the blind rows");
            // No model's name holds a colon.
            const ModelName name{concat(':', nameOf(blindness))};
            m_result.manifest.rows.push_back(
                {std::string(nameOf(blindness)), true, name, {storeOnce(name, digestOf(identity), [&] {
                     return blindPredictions(m_set, training, blindness);
                 })}});
        }
    }

    /// What the first model met in training. Of an outside model, that is taken to be the project's training
    /// split.
    void describeFirst() {
        const Entrant& first = m_entrants.front();
        m_result.model = first.model.name;
        m_result.split = m_set.split;
        if (!first.isImported()) {
            m_result.sampling = first.seeds.front()->sampling();
            const auto own =
                first.seeds.front()->caveats(std::ranges::max(m_videos, {}, &Video::durationSeconds));
            m_result.caveats.insert(m_result.caveats.begin(), own.begin(), own.end());
        }
        if (!m_result.sampling.empty()) {
            m_result.manifest.notes.push_back(concat(first.model.label(), " reads ", m_result.sampling, '.'));
        }
        const bool isOurs = first.model.kind == ModelKind::Encoder || first.model.kind == ModelKind::Features;
        const Run* run = first.model.runs.empty() ? nullptr : first.model.runs.data();
        std::unordered_set<std::string> wordings;
        std::unordered_set<std::int64_t> videos;
        for (const Query& query : m_corpus.queries) {
            if (!isOurs && run == nullptr && query.split == kTrainSplit) {
                wordings.insert(wordingKey(query.text));
                videos.insert(query.videoId);
            }
        }
        m_result.queriesSeenInTraining =
            static_cast<int>(std::ranges::count_if(m_set.queries, [&](const Query& query) {
                return run != nullptr ? m_project.runSawWording(run->id, query.text)
                                      : wordings.contains(wordingKey(query.text));
            }));
        m_result.videosSeenInTraining =
            static_cast<int>(std::ranges::count_if(m_videos, [&](const Video& video) {
                return run != nullptr ? m_project.runSawVideo(run->id, video) : videos.contains(video.id);
            }));
        if (m_result.queriesSeenInTraining + m_result.videosSeenInTraining > 0) {
            m_result.manifest.notes.push_back(
                concat(run != nullptr ? "Seen in training: " : "Also in the training split: ",
                       m_result.queriesSeenInTraining, " of the queries' wordings and ",
                       m_result.videosSeenInTraining, " of the videos."));
        }
    }

    Workspace& m_workspace;
    Project& m_project;
    const EvaluateRequest& m_request;
    Progress& m_progress;
    Corpus m_corpus;
    ModelLoader m_loader;
    std::vector<Entrant> m_entrants;
    TestSet m_set;
    std::vector<Video> m_videos;
    Evaluation m_result;
};

} // namespace

Evaluation evaluate(Workspace& workspace, const EvaluateRequest& request, Progress& progress) {
    return Evaluator(workspace, request, progress).run();
}

} // namespace paralens
