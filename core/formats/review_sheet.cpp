#include "formats/review_sheet.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/delimited.h"
#include "formats/detail/row_problem.h"
#include "review/queue.h"

#include <charconv>
#include <fstream>

namespace paralens {
namespace {

/// A spreadsheet takes a cell that begins with one of these for a formula, a number or a date.
constexpr std::string_view kLiveSigns = "=+-@0123456789";

std::string keptAsText(const std::string& text) {
    const std::string line = simplified(text);
    return line.find_first_of(kLiveSigns) == 0 ? "'" + line : line;
}

std::string unguardedText(std::string_view cell) {
    const std::string text = textIn(cell);
    return text.starts_with('\'') && text.find_first_of(kLiveSigns) == 1 ? text.substr(1) : text;
}

/// The letter keeps a spreadsheet from rounding it.
std::string sheetIdOf(const ReviewItem& item) {
    return concat('v', std::hex, item.id());
}

std::int64_t itemIdIn(std::string_view cell) {
    const std::string text = headingKey(cell);
    std::int64_t id = 0;
    if (!text.starts_with('v') ||
        std::from_chars(text.data() + 1, text.data() + text.size(), id, 16).ptr !=
            text.data() + text.size() ||
        id == 0) {
        throw RowProblem(cited(cell) + " is not the id of an item");
    }
    return id;
}

std::string questionOn(const ReviewItem& item, const Query& query) {
    if (item.kind == ItemKind::Attribute) {
        return item.basis.empty() ? "Is it visible in the clip?"
                                  : "Is it visible in the clip, as part of " + inQuotes(item.basis) + "?";
    }
    if (item.kind == ItemKind::Positive) {
        return query.isQuestion() ? "Does it ask the same?" : "Does it keep the meaning?";
    }
    return query.isQuestion() ? "Is it a wrong answer?" : "Is it false of the clip?";
}

/// "x" ticks a box as often as it crosses one out, and "false" may answer the question or judge the text, so
/// neither is guessed at.
void readVerdict(std::string_view cell, SheetRow& row) {
    static const std::map<std::string, Verdict> words{
        {"yes", Verdict::Accept},      {"y", Verdict::Accept},      {"accept", Verdict::Accept},
        {"accepted", Verdict::Accept}, {"ok", Verdict::Accept},     {"✓", Verdict::Accept},
        {"✔", Verdict::Accept},        {"是", Verdict::Accept},     {"no", Verdict::Reject},
        {"n", Verdict::Reject},        {"reject", Verdict::Reject}, {"rejected", Verdict::Reject},
        {"否", Verdict::Reject},       {"skip", Verdict::Skip},     {"skipped", Verdict::Skip}};
    const std::optional<int> number = integerIn(cell);
    const std::string word = number == 1         ? "yes"
                             : number == 0       ? "no"
                             : tidy(cell) == "?" ? "skip"
                                                 : headingKey(cell);
    row.relabels = word == "relabel";
    if (const auto found = words.find(word); found != words.end()) {
        row.verdict = found->second;
    } else if (!row.relabels && !tidy(cell).empty()) {
        throw RowProblem(cited(cell) + " is not a verdict; write yes, no, skip or relabel");
    }
}

/// A reason in the reviewer's own words goes into the note.
void readReason(const std::string& text, SheetRow& row) {
    for (int value = 1; value <= static_cast<int>(Reason::Other); ++value) {
        if (row.verdict == Verdict::Reject &&
            wordingKey(nameOf(static_cast<Reason>(value))) == wordingKey(text)) {
            row.reason = static_cast<Reason>(value);
            return;
        }
    }
    row.reason = row.verdict == Verdict::Reject ? Reason::Other : Reason::None;
    row.note = text.empty() || row.note.empty() ? text + row.note : text + "; " + row.note;
}

std::string headOf(const std::filesystem::path& file) {
    std::string head(4096, '\0');
    std::error_code unreadable;
    head.resize(is_regular_file(file, unreadable)
                    ? std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head)).gcount()
                    : 0);
    return head;
}

} // namespace

std::string reviewSheet(const ReviewPackage& package) {
    std::map<std::string, const ReviewPackage::Case*> cases;
    for (const ReviewPackage::Case& each : package.cases) {
        cases[each.query.id] = &each;
    }
    // Without the byte order mark, Excel reads it in the system's old encoding.
    std::string sheet = "\xEF\xBB\xBF" + writeRecord({"id", "clip", "original", "text", "question", "verdict",
                                                      "reason", "edit", "note", "reviewer"},
                                                     ',');
    for (const ReviewItem& item : package.items) {
        const auto& [query, clip] = *cases.at(item.queryId);
        const std::string answer = query.isQuestion() ? " (right answer: " + query.rightAnswer() + ")" : "";
        sheet += writeRecord(
            {sheetIdOf(item), clip > 0 ? clipName(clip) : "", keptAsText(query.text + answer),
             keptAsText(item.text), questionOn(item, query), "", "", "", "", keptAsText(package.reviewer)},
            ',');
    }
    return sheet;
}

std::string sheetInstructions() {
    std::string text =
        "Filling in the spreadsheet\n\n"
        "Watch the row's clip, and answer its question about the column \"text\". Leave \"id\" and \"text\" "
        "as they are.\n"
        "You may sort the rows, and leave some out. Save the file as \"CSV UTF-8\" and send it back.\n\n"
        "verdict  yes, no or skip; or relabel, for a positive that should be a negative or the reverse\n"
        "edit     a better text, which takes the place of this one and needs no verdict\n"
        "note     anything else\n"
        "reason   after no, your own words or one of these:\n";
    for (const ItemKind kind : kItemKinds) {
        std::vector<std::string> names;
        std::ranges::transform(reasonsFor(kind), std::back_inserter(names),
                               [](Reason reason) { return std::string(nameOf(reason)); });
        text += concat("         ", nameOf(kind), "s: ", joined(names, ", "), '\n');
    }
    return text;
}

std::vector<SheetRow> readReviewSheet(const std::filesystem::path& file) {
    if (const std::string head = headOf(file);
        head.starts_with("PK\3\4") || head.starts_with("\xD0\xCF\x11\xE0")) {
        throw Error(file.string(), "it is a workbook or an archive", "Save the sheet as \"CSV UTF-8\"");
    }
    const Document document(file);
    const std::optional<Table> table =
        findTable(document, [](const Header& header) { return header.hasAll({"id", "verdict"}); });
    if (!table) {
        throw Error(file.string(), R"(it has no row of headings with "id" and "verdict")",
                    "Merge a review spreadsheet, or a file of votes that ends in .plvotes");
    }
    const auto column = [&](std::string_view key) {
        const int found = table->header.find({key});
        requireDistinct(document, table->header, {found});
        return found;
    };
    const int id = column("id");
    const int text = column("text");
    const int verdict = column("verdict");
    const int reason = column("reason");
    const int edit = column("edit");
    const int note = column("note");
    const int reviewer = column("reviewer");
    std::vector<SheetRow> rows;
    for (const TableRow& cells : table->rows) {
        if (cells.problem.empty() &&
            tidy(concat(cells[verdict], cells[reason], cells[edit], cells[note])).empty()) {
            continue;
        }
        SheetRow& row = rows.emplace_back(SheetRow{.line = cells.line, .problem = cells.problem});
        noteProblem(row.problem, [&] {
            row.itemId = itemIdIn(cells[id]);
            row.text = text != kNoColumn ? std::optional(tidy(cells[text])) : std::nullopt;
            row.reviewer = unguardedText(cells[reviewer]);
            row.edit = unguardedText(cells[edit]);
            row.note = tidy(cells[note]);
            readVerdict(cells[verdict], row);
            readReason(tidy(cells[reason]), row);
        });
    }
    return rows;
}

bool beginsLikeReviewSheet(const std::filesystem::path& file) {
    std::string head = asciiLower(headOf(file));
    std::erase(head, '\0');
    return std::ranges::any_of(filledLines(head), [](const TextLine& line) {
        return std::ranges::all_of(std::array{"original", "verdict", "reviewer"}, [&](const char* heading) {
            return line.text.find(heading) != std::string_view::npos;
        });
    });
}

} // namespace paralens
