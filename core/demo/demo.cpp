#include "demo/demo.h"

#include "domain/error.h"
#include "domain/random.h"
#include "domain/text.h"
#include "language/settings.h"
#include "workflows/evaluation/test_sets.h"
#include "workflows/probe.h"

#include <fstream>

namespace paralens {
namespace {

using Role = DemoCase::Role;

struct PlannedCase {
    Role role;
    Query query;
    std::optional<Wording> focus;
    std::string note;
};

void planFromTestSet(std::span<const Case> all, const Corpus& corpus, std::uint64_t seed,
                     std::vector<PlannedCase>& plan) {
    const auto add = [&](Role role, const Case& each) {
        if (const auto query = std::ranges::find(corpus.queries, each.queryId, &Query::id);
            query != corpus.queries.end()) {
            plan.push_back(
                {role, *query, role == Role::Regression ? std::optional(each.wording) : std::nullopt});
        }
    };
    for (const Case& each : all.first(std::min(kDemoRegressions, all.size()))) {
        if (each.ofBase ? each.merit < 0 : each.merit < all.back().merit) {
            add(Role::Regression, each);
        }
    }
    std::vector<std::size_t> order(all.size());
    std::iota(order.begin(), order.end(), 0);
    Random(seed).shuffle(order);
    for (const std::size_t index : std::span(order).first(std::min(kDemoDraws, order.size()))) {
        add(Role::Draw, all[index]);
    }
}

std::optional<LiveSetup> liveSetupOf(Workspace& workspace, const Demo& demo, const ModelPair& models) {
    const Project& project = workspace.project();
    LiveSetup live{project.folder(), models, workspace.indexSettings(), project.rewriteSettings()};
    if (!RewriteSettings::fromJson(live.rewriteSettings).usesDefaultModel()) {
        live.rewriteSettings.clear();
    }
    const ProbeResult& first = demo.cases.front().result;
    std::set<std::string> features;
    for (const ModelReport* report : {&first.base, first.enhanced ? &*first.enhanced : &first.base}) {
        if (report->model.kind == ModelKind::Files || report->model.kind == ModelKind::Worker) {
            return std::nullopt;
        }
        features.insert(report->model.modelOfRuns());
        const Run* run = report->run();
        if (run != nullptr && (live.trainings.empty() || live.trainings.back().run.id != run->id)) {
            live.trainings.push_back({*run, project.runDetails(run->id).wordingKeys});
            for (const Video& video : demo.videos()) {
                if (project.runSawVideo(run->id, video)) {
                    live.trainings.back().videoIds.push_back(video.id);
                }
            }
        }
    }
    std::ranges::copy_if(project.featureSets(), std::back_inserter(live.featureSets),
                         [&](const FeatureSet& set) { return features.contains(set.name); });
    if (!features.contains("")) {
        live.index.encoder = IndexSettings().encoder;
    }
    return live.isPortable() ? std::optional(std::move(live)) : std::nullopt;
}

} // namespace

std::set<std::string> LiveSetup::networks() const {
    std::set<std::string> names{"sentences", "critic", kDefaultLanguageModel};
    std::set<std::string> features;
    for (const FeatureSet& set : featureSets) {
        features.insert(set.name);
        names.insert(set.textEncoder.empty() ? "sentences" : set.textEncoder);
    }
    for (const ModelName& name : {models.base, models.enhanced.value_or(models.base)}) {
        const auto trained =
            std::ranges::find(trainings, name.model, [](const Training& each) { return each.run.name; });
        if (!features.contains(trained != trainings.end() ? trained->run.model : name.model)) {
            names.insert(index.encoder);
        }
    }
    return names;
}

bool LiveSetup::isPortable() const {
    const auto hasFeatures = [this](const Training& each) {
        return each.run.model.empty() ||
               std::ranges::count(featureSets, each.run.model, &FeatureSet::name) > 0;
    };
    return catalogueEntry(index.encoder) != nullptr && std::ranges::all_of(networks(), catalogueEntry) &&
           std::ranges::all_of(trainings, hasFeatures) &&
           RewriteSettings::fromJson(rewriteSettings).usesDefaultModel();
}

std::vector<const DemoCase*> Demo::casesIn(Role role) const {
    std::vector<const DemoCase*> found;
    for (const DemoCase& each : cases) {
        if (each.role == role) {
            found.push_back(&each);
        }
    }
    return found;
}

std::vector<Video> Demo::videos() const {
    std::vector<Video> found;
    for (const DemoCase& each : cases) {
        if (std::ranges::count(found, each.result.video.id, &Video::id) == 0) {
            found.push_back(each.result.video);
        }
    }
    return found;
}

Demo recordDemo(Workspace& workspace, const Tour& tour, const EvaluateRequest& request, Progress& progress) {
    if (tour.stops.empty()) {
        throw Error("The tour " + inQuotes(tour.name), "it has no case", "Add cases to it in the window");
    }
    const Project& project = workspace.project();
    const Corpus corpus = loadCorpus(project);
    std::vector<PlannedCase> plan;
    plan.reserve(tour.stops.size());
    for (const TourStop& stop : tour.stops) {
        plan.push_back({Role::Stop, queryOf(stop, corpus), stop.focus(), stop.note});
    }
    const ModelRoster roster(project);
    const ModelPair models = request.against.model.empty() ? roster.pairFor(request.model)
                                                           : ModelPair{roster.resolve(request.against).name,
                                                                       roster.resolve(request.model).name};
    Demo demo{tour.name};
    std::getline(std::ifstream(project.folder() / "CREDITS.txt"), demo.credits, '\0');
    std::vector<Case> all;
    try {
        Evaluation evaluation = evaluate(workspace, withModels(request, models), progress);
        all = casesOf(project, evaluation.manifest, primaryFigureOf(evaluation.table));
        for (const Wording& wording : testSetNamed(project, evaluation.manifest.testSet).wordings) {
            if (wording.isOutside) {
                demo.variantFiles.insert(wording.generator);
            }
        }
        demo.table = std::move(evaluation.table);
    } catch (const Error& error) {
        if (!request.testSet.empty() || !request.split.empty()) {
            throw;
        }
        demo.whyNoTable = error.what();
    }
    planFromTestSet(all, corpus, request.seed, plan);

    ProbeMemory memory;
    for (const PlannedCase& each : plan) {
        progress.report("Recording cases", static_cast<double>(demo.cases.size()),
                        static_cast<double>(plan.size()));
        Progress quiet([&](const ProgressReport&) { progress.throwIfCancelled(); });
        ProbeResult result = probe(workspace, corpus,
                                   {*corpus.videoWithId(each.query.videoId),
                                    each.query,
                                    request.seed,
                                    models,
                                    {},
                                    &memory,
                                    each.focus},
                                   quiet);
        result.isCached = true;
        for (const int outside : result.outside) {
            demo.variantFiles.insert(result.set.variants[outside].generator);
        }
        const auto own = std::ranges::find(all, each.query.id, &Case::queryId);
        demo.cases.push_back({each.role, each.note, std::move(result),
                              own != all.end() ? std::optional(standingOf(*own, all)) : std::nullopt});
    }
    demo.variantFiles.erase(kTypedGenerator);
    demo.live = liveSetupOf(workspace, demo, models);
    return demo;
}

} // namespace paralens
