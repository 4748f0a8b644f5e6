#include "workflows/rewrite.h"

#include "app/command.h"
#include "app/commands/rewrite_options.h"
#include "domain/text.h"
#include "workflows/corpus.h"

namespace paralens {
namespace {

struct RewriteArguments {
    std::string text;
    std::string project;
    std::string split;
    bool showRejected = false;
    bool remakes = false;
};

void describeSet(const Query& query, const VariantSet& set, bool showRejected, CommandOutput& output) {
    const Json queryId = query.hasTruth() ? Json(query.id) : Json();
    std::vector<std::vector<std::string>> table{{"original", "", "", query.text}};
    for (const Variant& variant : std::span(set.variants).subspan(1)) {
        output.json["variants"].push_back({{"query", queryId},
                                           {"text", variant.text},
                                           {"kind", nameOf(variant.kind)},
                                           {"step", nameOf(variant.step)},
                                           {"component", jsonOrNull(nameOf(variant.component))},
                                           {"generator", variant.generator},
                                           {"parent", set.variants[variant.parent].text},
                                           {"kept", variant.kept()},
                                           {"rejection", jsonOrNull(variant.rejection)},
                                           {"entailment", jsonOrNull(variant.entailment)},
                                           {"rouge_l", jsonOrNull(variant.rougeL)},
                                           {"tree_distance", jsonOrNull(variant.treeDistance)},
                                           {"s1", variant.s1},
                                           {"s2", variant.s2},
                                           {"weight", variant.weight},
                                           {"prompt", jsonOrNull(variant.prompt)},
                                           {"model", jsonOrNull(variant.model)},
                                           {"mean_log_probability", jsonOrNull(variant.meanLogProbability)},
                                           {"forward_entailment", jsonOrNull(variant.forwardEntailment)},
                                           {"fluency_loss", jsonOrNull(variant.fluencyLoss)}});
        if (variant.kept() || showRejected) {
            const bool positive = variant.kind == VariantKind::Positive;
            table.push_back({std::string(variant.kept() ? nameOf(variant.kind) : "rejected"),
                             std::string(positive ? nameOf(variant.step) : nameOf(variant.component)),
                             variant.generator + (variant.prompt.empty() ? "" : ": " + variant.prompt),
                             variant.text + (variant.kept() ? "" : "  [" + variant.rejection + "]")});
        }
    }
    for (const Attribute& attribute : set.attributes) {
        output.json["attributes"].push_back(
            {{"query", queryId},
             {"text", attribute.text},
             {"of", attribute.owner},
             {"generator", attribute.generator},
             {"kept", attribute.kept()},
             {"contradiction", attribute.contradiction},
             {"entailment", attribute.entailment},
             {"rejection", jsonOrNull(attribute.rejection)},
             {"cluster", attribute.kept() ? Json(attribute.cluster) : Json()}});
    }
    output.text += (output.text.empty() ? "" : "\n") + textTable(table);
    if (!set.shortfall.empty()) {
        output.json["shortfalls"].push_back(
            {{"query", queryId}, {"text", query.text}, {"reason", set.shortfall}});
        output.text += "Kept " + set.shortfall + ".\n";
    }
}

void describeYield(std::span<const VariantSet> sets, CommandOutput& output) {
    std::size_t positives = 0;
    std::size_t negatives = 0;
    std::size_t sufficient = 0;
    for (const VariantSet& set : sets) {
        const std::vector<int> kept = set.positives();
        const auto ofAnchor = std::ranges::count_if(set.variants, [](const Variant& variant) {
            return variant.kind == VariantKind::Negative && variant.parent == 0 && variant.kept();
        });
        const bool restructured =
            std::ranges::any_of(kept, [&](int index) { return set.variants[index].step == Step::Structure; });
        positives += kept.size() - 1;
        negatives += ofAnchor;
        sufficient += kept.size() > 3 && restructured && ofAnchor >= 2 ? 1 : 0;
    }
    const auto outdated = std::ranges::count_if(sets, &VariantSet::isOutdated);
    output.json["yield"] = {{"positives", positives},
                            {"negatives", negatives},
                            {"sufficient", sufficient},
                            {"outdated", outdated}};
    if (sets.size() > 1) {
        output.text += concat('\n', sets.size(), " queries have ", positives, " positives and ", negatives,
                              " negatives. ", sufficient,
                              " have three positives, one of them restructured, and two negatives.\n");
    }
    if (outdated > 0) {
        output.text +=
            concat(outdated, " have variants from an earlier version. Use --remake for new ones.\n");
    }
}

} // namespace

Command defineRewrite(CLI::App& app) {
    const auto arguments = std::make_shared<RewriteArguments>();
    CLI::App* source = app.add_option_group("What to rewrite");
    source->add_option("text", arguments->text, "A sentence");
    CLI::Option* project =
        source->add_option("--project", arguments->project, "A project, which stores the variants");
    source->require_option(1);
    app.add_option("--split", arguments->split, "Only this split of the project")->needs(project);
    app.add_flag("--rejected", arguments->showRejected,
                 "Also list what the critics rejected; JSON always does");
    app.add_flag("--remake", arguments->remakes, "Replace variants that an earlier version made");
    const auto options = std::make_shared<RewriteOptions>(app);
    return [arguments, options](const CommandContext& context) {
        Workspace workspace = projectOrScratch(context.engine, arguments->project);
        const std::vector<Query> queries =
            arguments->project.empty() ? std::vector{typedQuery({}, arguments->text)}
                                       : queriesInSplit(workspace.project().queries(), arguments->split);
        RewriteSetup setup = options->appliedTo(workspace);
        if (!arguments->project.empty() && options->changeAnything()) {
            saveRewriteSetup(workspace, setup);
        }
        setup.settings.seed = context.seed;
        const std::vector<VariantSet> sets = rewriteQueries(
            workspace, queries, setup,
            arguments->remakes || arguments->project.empty() ? IfOutdated::Remake : IfOutdated::Keep,
            context.progress);
        CommandOutput output{{{"queries", queries.size()},
                              {"preset", setup.settings.preset},
                              {"variants", Json::array()},
                              {"attributes", Json::array()},
                              {"shortfalls", Json::array()}}};
        for (std::size_t index = 0; index < queries.size(); ++index) {
            describeSet(queries[index], sets[index], arguments->showRejected, output);
        }
        describeYield(sets, output);
        return output;
    };
}

} // namespace paralens
