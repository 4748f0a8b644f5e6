#pragma once

#include "demo/tour.h"
#include "workflows/evaluate.h"
#include "workflows/probe_result.h"

namespace paralens {

inline constexpr std::size_t kDemoRegressions = 10;
inline constexpr std::size_t kDemoDraws = 30;

struct DemoCase {
    enum class Role {
        Stop,       ///< of the tour: the presenter chose it
        Regression, ///< among the worst on the primary figure
        Draw        ///< drawn at random from the test set
    };
    Role role = Role::Stop;
    std::string note;
    ProbeResult result;
    std::optional<CaseStanding> standing; ///< on the primary figure, if the case is in the test set
};

/// What it takes, besides the pretrained networks, to run a demo's models on a new sentence.
struct LiveSetup {
    struct Training {
        Run run;
        std::vector<std::string> wordingKeys;
        std::vector<std::int64_t> videoIds; ///< of those of the demo's videos that it saw
    };
    std::filesystem::path folder; ///< that holds checkpoints/ and imported/
    ModelPair models;
    IndexSettings index;
    std::string rewriteSettings;
    std::vector<FeatureSet> featureSets;
    std::vector<Training> trainings;

    /// Whether it names no worker, and no network outside the catalogue.
    bool isPortable() const;
    /// Their names in the catalogue.
    std::set<std::string> networks() const;
};

/// Results that were worked out beforehand. Showing them needs no project and no network.
struct Demo {
    std::string title;
    std::vector<DemoCase> cases; ///< the stops in order, the regressions worst first, and the draws
    std::optional<RobustnessTable> table;
    std::string credits; ///< from the project's CREDITS.txt
    std::string whyNoTable;
    std::optional<LiveSetup> live; ///< none for imported predictions, workers, and encoders from a folder
    std::set<std::string> variantFiles; ///< that the imported variants are named after

    std::vector<const DemoCase*> casesIn(DemoCase::Role role) const;
    /// Of the cases, each once.
    std::vector<Video> videos() const;
};

/// The cases are run through the models that `request` compares, and drawn by its seed.
Demo recordDemo(Workspace& workspace, const Tour& tour, const EvaluateRequest& request, Progress& progress);

} // namespace paralens
