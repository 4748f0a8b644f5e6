#include "workflows/probe.h"

#include "app/command.h"
#include "domain/text.h"

#include <algorithm>

namespace paralens {
namespace {

struct ProbeArguments {
    std::string video;
    std::string text;
    std::string project;
    std::string model;
    std::string against;
};

Json outcomeJson(const ProbeResult& result, const ModelReport& report, int variant) {
    const Outcome& outcome = report.outcomes.at(variant);
    const std::optional<Grounding>& found = outcome.grounding;
    Json json{{"start", found ? Json(found->span.startSeconds) : Json()},
              {"end", found ? Json(found->span.endSeconds) : Json()},
              {"iou", found && result.hasTrueSpan() ? Json(outcome.iou) : Json()},
              {"logit", jsonOrNull(outcome.targetLogit)},
              {"rank", jsonOrNull(outcome.rank)}};
    if (found && result.query.isTyped()) {
        json["weak"] = outcome.isWeak;
    }
    if (outcome.answer) {
        json["answer"] = *outcome.answer == kNoAnswer ? Json() : Json(result.query.options[*outcome.answer]);
    }
    return json;
}

std::string spanText(const Span& span) {
    return fixed(span.startSeconds, 1) + " to " + fixed(span.endSeconds, 1) + " s";
}

std::string outcomeText(const Outcome& outcome) {
    return outcome.grounding ? spanText(outcome.grounding->span) + (outcome.isWeak ? " (weak)" : "")
           : outcome.rank    ? concat("rank ", *outcome.rank)
                             : "-";
}

CommandOutput probeOutput(const ProbeResult& result) {
    const auto& span = result.query.span;
    Json json{{"video", result.video.path.string()},
              {"model", result.enhanced.value_or(result.base).model.name.model},
              {"base_model", result.base.model.name.model},
              {"base", result.base.model.name.recipe},
              {"enhanced", result.enhanced ? Json(result.enhanced->model.name.recipe) : Json()},
              {"truth", span ? Json{{"start", span->startSeconds}, {"end", span->endSeconds}} : Json()},
              {"video_seen_in_training", result.videoSeen},
              {"videos_ranked", result.base.gallerySize},
              {"caveats", result.caveats}};
    std::vector<std::vector<std::string>> table{{"kind", "base", "enhanced", "text"}};
    for (const auto& [index, outcome] : result.base.outcomes) {
        const Variant& variant = result.set.variants[index];
        json["rows"].push_back(
            {{"text", variant.text},
             {"kind", nameOf(variant.kind)},
             {"step", jsonOrNull(nameOf(variant.step))},
             {"component", jsonOrNull(nameOf(variant.component))},
             {"parent", index == 0 ? Json() : Json(result.set.variants[variant.parent].text)},
             {"base", outcomeJson(result, result.base, index)},
             {"enhanced", result.enhanced ? outcomeJson(result, *result.enhanced, index) : Json()},
             {"seen_in_training", static_cast<bool>(result.wordingSeen[index])}});
        if (variant.kind != VariantKind::Negative || variant.parent == 0) {
            table.push_back(
                {std::string(nameOf(variant.kind)), outcomeText(outcome),
                 result.enhanced ? outcomeText(result.enhanced->outcomes.at(index)) : "not trained",
                 variant.text + (result.wordingSeen[index] ? "  [seen in training]" : "")});
        }
    }
    std::string text = textTable(table);
    if (!result.query.hasTruth()) {
        text += "A typed sentence has no truth: these are the model's own top spans.\n";
    } else if (span) {
        text += "The true span is " + spanText(*span) + ".\n";
    }
    text += result.videoSeen ? "This video was seen in training.\n" : "";
    for (const std::string& caveat : result.caveats) {
        text += caveat + "\n";
    }
    return {json, text};
}

} // namespace

Command defineProbe(CLI::App& app) {
    const auto arguments = std::make_shared<ProbeArguments>();
    app.add_option("video", arguments->video, "A video file, or the name of one of the project's videos")
        ->required();
    app.add_option("text", arguments->text, "What to look for")->required();
    app.add_option("--project", arguments->project, "Use this project's trained models, videos and truth");
    CLI::Option* model =
        app.add_option("--model", arguments->model, "NAME or NAME:RECIPE; default: the one trained last");
    app.add_option("--against", arguments->against, "The model to show as the base; default: its own")
        ->needs(model);
    return [arguments](const CommandContext& context) {
        Workspace workspace = projectOrScratch(context.engine, arguments->project);
        const Corpus corpus = loadCorpus(workspace.project());
        const Video video = videoNamed(corpus, arguments->video);
        ProbeRequest request{video, queryFor(corpus, video, arguments->text), context.seed};
        if (const ModelName name = ModelName::parse(arguments->model); !arguments->model.empty()) {
            request.models = arguments->against.empty()
                                 ? ModelRoster(workspace.project()).pairFor(name)
                                 : ModelPair{ModelName::parse(arguments->against), name};
        }
        return probeOutput(probe(workspace, corpus, request, context.progress));
    };
}

} // namespace paralens
