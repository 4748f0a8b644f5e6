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
};

Json outcomeJson(const ProbeResult& result, const ModelReport& report, int variant) {
    const Outcome& outcome = report.outcomes.at(variant);
    Json json{{"start", outcome.grounding.span.startSeconds},
              {"end", outcome.grounding.span.endSeconds},
              {"iou", result.hasTrueSpan() ? Json(outcome.iou) : Json()},
              {"logit", outcome.targetLogit},
              {"rank", outcome.rank}};
    if (outcome.answer) {
        json["answer"] = result.query.options[*outcome.answer];
    }
    return json;
}

std::string spanText(const Span& span) {
    return fixed(span.startSeconds, 1) + " to " + fixed(span.endSeconds, 1) + " s";
}

CommandOutput probeOutput(const ProbeResult& result) {
    const auto recipeOf = [](const ModelReport& report) {
        return report.run ? report.run->recipe : "untrained";
    };
    const auto& span = result.query.span;
    Json json{{"video", result.video.path.string()},
              {"model", result.modelFamily},
              {"base", recipeOf(result.base)},
              {"enhanced", result.enhanced ? Json(recipeOf(*result.enhanced)) : Json()},
              {"truth", span ? Json{{"start", span->startSeconds}, {"end", span->endSeconds}} : Json()},
              {"video_seen_in_training", result.videoSeen},
              {"videos_ranked", result.gallerySize},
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
            table.push_back({std::string(nameOf(variant.kind)), spanText(outcome.grounding.span),
                             result.enhanced ? spanText(result.enhanced->outcomes.at(index).grounding.span)
                                             : "not trained",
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
    app.add_option("video", arguments->video, "A video file")->required();
    app.add_option("text", arguments->text, "What to look for")->required();
    app.add_option("--project", arguments->project, "Use this project's trained models, videos and truth");
    return [arguments](const CommandContext& context) {
        Video video = inspectVideo(arguments->video);
        Workspace workspace = projectOrScratch(context.engine, arguments->project);
        const Corpus corpus = loadCorpus(workspace.project());
        if (const auto known = std::ranges::find(corpus.videos, video.path, &Video::path);
            known != corpus.videos.end()) {
            video = *known;
        }
        return probeOutput(probe(workspace, corpus,
                                 {video, queryFor(corpus, video, arguments->text), context.seed},
                                 context.progress));
    };
}

} // namespace paralens
