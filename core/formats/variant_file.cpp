#include "formats/variant_file.h"

#include "domain/error.h"
#include "domain/query.h"
#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/recognition.h"
#include "formats/detail/row_problem.h"
#include "formats/detail/table.h"

#include <QRegularExpression>

namespace paralens {
namespace {

struct VariantColumns {
    int id, video, query, start, end, kind, step, component, generator;
    std::vector<int> rewrites;
    std::vector<int> negatives;

    explicit VariantColumns(const Header& header)
        : id(header.has({"originalid"}) ? header.find({"originalid"}) : header.find(idHeadings())),
          video(header.find(videoHeadings())),
          query(header.has({"original"}) ? header.find({"original"}) : header.find(textHeadings())),
          start(header.find(startHeadings())),
          end(header.find(endHeadings())),
          kind(header.find({"kind", "polarity"})),
          step(header.find({"step"})),
          component(header.find({"component"})),
          generator(header.find({"generator"})) {
        static const QRegularExpression rewrite(
            R"(^(variant|rewrite|rewritten|paraphrase|(negative))(s|text|query|\d+)?$)");
        for (int column = 0; column < header.size(); ++column) {
            if (const auto match = rewrite.match(QString::fromStdString(header.keys[column]));
                match.hasMatch()) {
                (match.hasCaptured(2) ? negatives : rewrites).push_back(column);
            }
        }
    }
};

std::optional<Table> variantTable(const Document& document) {
    return findTable(document, [](const Header& header) {
        const VariantColumns columns(header);
        return !columns.rewrites.empty() && (columns.id != kNoColumn || columns.query != kNoColumn);
    });
}

template <class Value>
std::optional<Value> valueNamed(std::string_view cell, std::initializer_list<Value> values) {
    const std::string key = headingKey(cell);
    const auto* found = std::ranges::find_if(values, [&key](Value value) { return nameOf(value) == key; });
    return found != values.end() ? std::optional(*found) : std::nullopt;
}

std::optional<VariantKind> kindNamed(std::string_view cell) {
    const std::string key = headingKey(cell);
    if (key == "pos" || key == "paraphrase") {
        return VariantKind::Positive;
    }
    return key == "neg" || key == "hardnegative"
               ? VariantKind::Negative
               : valueNamed(key, {VariantKind::Original, VariantKind::Positive, VariantKind::Negative});
}

template <class Value>
Value required(const std::optional<Value>& value, const char* what, std::string_view cell,
               const char* known) {
    if (!value) {
        throw RowProblem(concat("its ", what, ", ", cited(cell), ", is not ", known));
    }
    return *value;
}

/// All but the variant's own text.
void readOrigin(const TableRow& row, const VariantColumns& columns, VariantRow& variant) {
    variant.queryId = nameIn(row[columns.id]);
    variant.videoName = nameIn(row[columns.video]);
    variant.queryText = textIn(row[columns.query]);
    variant.generator = tidy(row[columns.generator]);
    variant.span = spanIn(row[columns.start], row[columns.end]);
    if (const std::string kind = tidy(row[columns.kind]); !kind.empty()) {
        variant.kind = required(kindNamed(kind), "kind", kind, "positive or negative");
    }
    const auto orNone = [&row](int column) { return headingKey(row[column]) == "none" ? "" : row[column]; };
    variant.step = required(valueNamed(orNone(columns.step), {Step::None, Step::Word, Step::Structure}),
                            "step", row[columns.step], "word or structure");
    using enum Component;
    variant.component =
        required(valueNamed(orNone(columns.component), {None, Subject, Verb, Object, Modifier, Preposition}),
                 "component", row[columns.component], "subject, verb, object, modifier or preposition");
}

/// A cell holds one text, or a JSON list of them.
std::vector<std::string> textsIn(std::string_view cell) {
    std::vector<std::string> texts;
    const std::string text = tidy(cell);
    if (text.starts_with("[\"") || text.starts_with("[ \"") || text == "[]") {
        for (const Json& element : checkedJson(text).items()) {
            texts.push_back(element.text());
        }
    } else if (text.starts_with("['") || text.starts_with("[{") || text.starts_with("[ {")) {
        throw RowProblem(cited(text) + " is neither a text nor a JSON list of texts");
    } else if (!text.empty()) {
        texts.push_back(text);
    }
    return texts;
}

void addVariants(VariantRow variant, VariantKind kind, std::string_view cell, std::vector<VariantRow>& rows) {
    variant.kind = kind;
    std::vector<std::string> texts{""};
    noteProblem(variant.problem, [&] { texts = textsIn(cell); });
    for (const std::string& text : texts) {
        VariantRow& row = rows.emplace_back(variant);
        noteProblem(row.problem, [&] { row.text = textIn(text); });
    }
}

std::vector<VariantRow> variantsIn(const Document& document, const Table& table) {
    VariantColumns columns(table.header);
    requireDistinct(document, table.header, {columns.id, columns.video, columns.query, columns.kind});
    // These headings have other uses too, so they give the kind only if they hold one.
    if (const int other = table.header.find({"type", "label"});
        columns.kind == kNoColumn && kindNamed(table.firstIn(other))) {
        columns.kind = other;
    }
    std::vector<VariantRow> rows;
    rows.reserve(table.rows.size());
    for (const TableRow& source : table.rows) {
        VariantRow origin{.line = source.line, .problem = source.problem};
        noteProblem(origin.problem, [&] { readOrigin(source, columns, origin); });
        if (origin.kind == VariantKind::Original) {
            continue;
        }
        const std::size_t before = rows.size();
        for (const int column : columns.rewrites) {
            addVariants(origin, origin.kind, source[column], rows);
        }
        for (const int column : columns.negatives) {
            addVariants(origin, VariantKind::Negative, source[column], rows);
        }
        if (rows.size() == before) {
            rows.push_back(origin);
        }
    }
    return rows;
}

bool holdsConsistencyLists(const Document& document) {
    return document.root().isObject() && std::ranges::any_of(document.items(), [](const Json& video) {
               return memberOf(video.items(), "consistencyannotations").isList();
           });
}

/// ActivityNet's shape, with aligned ("A") and misaligned ("M") rewrites of each sentence.
std::vector<VariantRow> consistencyVariantsIn(const Document& document) {
    std::vector<VariantRow> rows;
    for (const Json& video : document.items()) {
        const std::vector<Json> members = video.items();
        const std::vector<Json> sentences = memberOf(members, "sentences").items();
        const std::vector<Json> times = memberOf(members, "timestamps").items();
        const std::vector<Json> annotations = memberOf(members, "consistencyannotations").items();
        for (std::size_t index = 0; index < annotations.size(); ++index) {
            VariantRow origin{annotations[index].line};
            noteProblem(origin.problem, [&] {
                origin.videoName = nameIn(video.key);
                if (sentences.size() != annotations.size() || times.size() != annotations.size()) {
                    throw RowProblem("its video's sentences, timestamps and annotations differ in number");
                }
                origin.queryText = textIn(sentences[index].text());
                origin.span = oneSpanIn(times[index].source);
            });
            const std::vector<Json> lists = annotations[index].items();
            addVariants(origin, VariantKind::Positive, memberOf(lists, "a").text(), rows);
            addVariants(origin, VariantKind::Negative, memberOf(lists, "m").text(), rows);
        }
    }
    return rows;
}

std::string problemOfVariant(const VariantRow& row) {
    if (row.queryId.empty() && row.queryText.empty()) {
        return "it names its original neither by id nor by its text";
    }
    if (splitWords(row.text).empty()) {
        return "its variant has no text";
    }
    return row.text.size() > kMaxQueryBytes
               ? concat("its text is longer than the limit of ", kMaxQueryBytes, " bytes")
               : "";
}

} // namespace

bool holdsVariants(const Document& document) {
    return holdsConsistencyLists(document) || variantTable(document);
}

std::vector<VariantRow> readVariantFile(const std::filesystem::path& path) {
    const Document document(path);
    std::vector<VariantRow> rows;
    if (holdsConsistencyLists(document)) {
        rows = consistencyVariantsIn(document);
    } else if (const std::optional<Table> table = variantTable(document)) {
        rows = variantsIn(document, *table);
    } else {
        throw Error(document.name(), "it is not a table of variants and their originals",
                    "Give it the header id,variant or video,query,variant");
    }
    for (VariantRow& row : rows) {
        row.problem = row.problem.empty() ? problemOfVariant(row) : row.problem;
    }
    return rows;
}

} // namespace paralens
