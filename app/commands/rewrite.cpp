#include "workflows/rewrite.h"

#include "app/command.h"
#include "domain/text.h"
#include "workflows/corpus.h"

namespace paralens {
namespace {

struct RewriteArguments {
    std::string text;
    std::string project;
    std::string split;
    bool showRejected = false;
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
                                           {"weight", variant.weight}});
        if (variant.kept() || showRejected) {
            const bool positive = variant.kind == VariantKind::Positive;
            table.push_back({std::string(variant.kept() ? nameOf(variant.kind) : "rejected"),
                             std::string(positive ? nameOf(variant.step) : nameOf(variant.component)),
                             variant.generator,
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
             {"rejection", jsonOrNull(attribute.rejection)},
             {"cluster", attribute.kept() ? Json(attribute.cluster) : Json()}});
    }
    output.text += (output.text.empty() ? "" : "\n") + textTable(table);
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
    return [arguments](const CommandContext& context) {
        Workspace workspace = projectOrScratch(context.engine, arguments->project);
        const std::vector<Query> queries =
            arguments->project.empty() ? std::vector{typedQuery({}, arguments->text)}
                                       : queriesInSplit(workspace.project().queries(), arguments->split);
        const std::vector<VariantSet> sets =
            rewriteQueries(workspace, queries, context.seed, context.progress);
        CommandOutput output{
            {{"queries", queries.size()}, {"variants", Json::array()}, {"attributes", Json::array()}}};
        for (std::size_t index = 0; index < queries.size(); ++index) {
            describeSet(queries[index], sets[index], arguments->showRejected, output);
        }
        return output;
    };
}

} // namespace paralens
