#include "app/report_output.h"

#include "domain/text.h"
#include "reports/table_formats.h"

namespace paralens {

CLI::App* addConventionOptions(CLI::App& app, Conventions& conventions) {
    CLI::App* group = app.add_option_group("Conventions");
    for (const NamedConvention& convention : namedConventions()) {
        std::vector<std::string> names;
        names.reserve(convention.choices.size());
        for (const NamedConvention::Choice& choice : convention.choices) {
            names.emplace_back(choice.name);
        }
        group
            ->add_option_function<std::string>(
                concat("--", convention.name),
                [&](const std::string& choice) { convention.choose(conventions, choice); },
                concat("By default ", convention.choices.front().meaning))
            ->check(CLI::IsMember(names));
    }
    group->add_option("--thresholds", conventions.thresholds, "The m of R@n at IoU m (default 0.3,0.5,0.7)")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(0.01, 1.0));
    group->add_option("--depths", conventions.depths, "Its n (default 1,5)")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(1, 1000));
    return group;
}

void addColumnOption(CLI::App& app, ColumnChoice& columns) {
    std::vector<std::string> roles{"option"};
    for (const Column column : kColumns) {
        roles.emplace_back(nameOf(column));
    }
    const auto choose = [&columns, roles](const std::vector<std::string>& choices) {
        for (const std::string& choice : choices) {
            const std::size_t sign = choice.find('=');
            const auto role = std::ranges::find(roles, asciiLower(choice.substr(0, sign)));
            if (sign == std::string::npos || role == roles.end()) {
                throw CLI::ValidationError("--column",
                                           "give ROLE=HEADING, where ROLE is one of " + joined(roles, ", "));
            }
            (role == roles.begin() ? columns.options.emplace_back()
                                   : columns.headings[kColumns[role - roles.begin() - 1]]) =
                choice.substr(sign + 1);
        }
    };
    app.add_option_function<std::vector<std::string>>(
           "--column", choose, "ROLE=HEADING, for a table of your own. Roles: " + joined(roles, ", "))
        ->allow_extra_args(false);
}

void addTable(CommandOutput& output, const RobustnessTable& table) {
    for (const auto& [condition, cells] : table.rows.front().cells) {
        for (const auto& [metric, estimate] : cells) {
            output.json["metrics"][std::string(nameOf(condition))][metric] = estimate.value;
        }
    }
    output.json.update(Json::parse(tableAsJson(table)));
    output.text += tableAsText(table);
}

void addNotes(CommandOutput& output, const char* key, std::span<const ImportNote> notes, int printedOfAKind) {
    std::array<int, ImportNote::kNames.size()> counts{};
    Json all = Json::array();
    for (const ImportNote& note : notes) {
        const auto kind = static_cast<std::size_t>(note.kind);
        all.push_back({{"kind", ImportNote::kNames[kind]},
                       {"file", note.file},
                       {"line", note.line > 0 ? Json(note.line) : Json()},
                       {"detail", note.detail}});
        if (++counts[kind] <= printedOfAKind) {
            output.text += concat(note.file, note.line > 0 ? concat(':', note.line) : "", ": ",
                                  ImportNote::kNames[kind], ": ", note.detail, '\n');
        }
    }
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        output.json[ImportNote::kNames[kind]] = counts[kind];
        if (counts[kind] > printedOfAKind) {
            output.text +=
                concat(ImportNote::kNames[kind], ": ", counts[kind], " in all; --json lists them\n");
        }
    }
    output.json[key] = std::move(all);
}

} // namespace paralens
