#include "reports/detail/phrases.h"
#include "reports/detail/table_grids.h"
#include "reports/table_formats.h"

namespace paralens {
namespace {

using namespace reports;

// What fits a page of 6.5 by 9 inches in \footnotesize, with room for a caption.
constexpr qsizetype kLatexColumns = 118;
constexpr std::size_t kLatexLines = 44;

QString latexText(const QString& text) {
    static const std::map<QChar, QString> commands{
        {'\\', R"(\textbackslash{})"}, {'^', R"(\textasciicircum{})"}, {'~', R"(\textasciitilde{})"},
        {'<', R"(\textless{})"},       {'>', R"(\textgreater{})"},     {'|', R"(\textbar{})"},
        {'"', R"(\texttt{\char34})"},  {'`', R"(\textasciigrave{})"},  {kMinus, "$-$"}};
    QString escaped;
    for (const QChar character : text) {
        if (commands.contains(character)) {
            escaped += commands.at(character);
        } else {
            const bool isSpecial = QStringView(u"{}$&#%_").contains(character);
            const bool makesDash = character == '-' && escaped.endsWith('-');
            escaped += QString(isSpecial ? "\\" : makesDash ? "{}" : "") + character;
        }
    }
    // The \\ or the rule before a line would take these as its argument.
    return (text.startsWith('[') || text.startsWith('*') ? "{}" : "") + escaped;
}

QString tabular(const Grid& grid) {
    const qsizetype columns = grid.header.lines.front().size();
    QString code = "\\begin{tabular}{@{}l" + QString(columns - 1, 'r') + "@{}}\n";
    const auto addSection = [&](const char* rule, const Grid::Section& section) {
        code += rule;
        if (!section.heading.isEmpty()) {
            code += QString("\\multicolumn{%1}{@{}l}{\\emph{%2}} \\\\\n")
                        .arg(QString::number(columns), latexText(section.heading));
        }
        for (Grid::Line cells : section.lines) {
            std::ranges::transform(cells, cells.begin(), latexText);
            code += cells.join(" & ") + " \\\\\n";
        }
    };
    addSection("\\toprule\n", grid.header);
    for (const Grid::Section& section : grid.sections) {
        addSection("\\midrule\n", section);
    }
    return code + "\\bottomrule\n\\end{tabular}\n";
}

/// A float cannot run over a page, so a long grid is cut between sections.
std::vector<Grid> latexPages(const Grid& grid) {
    std::vector<Grid> pages{{grid.caption, grid.header}};
    std::size_t lines = 0;
    for (const Grid::Section& section : grid.sections) {
        if (lines > 0 && lines + section.lines.size() > kLatexLines) {
            pages.push_back({{}, grid.header});
            lines = 0;
        }
        pages.back().sections.push_back(section);
        lines += section.lines.size() + 2;
    }
    return pages;
}

QString latexFloat(const Grid& grid, const QString& caption, const QString& footnote) {
    return "\n\\begin{table*}[tp]\n\\centering\n\\caption{" + latexText(caption) +
           "}\n\\smallskip\n\\footnotesize\n\\setlength{\\tabcolsep}{4pt}\n" + tabular(grid) +
           "\\par\\smallskip\n\\parbox{\\linewidth}{\\scriptsize\\raggedright " + latexText(footnote) +
           "}\n\\end{table*}\n";
}

} // namespace

std::string tableAsLatex(const RobustnessTable& table) {
    QStringList key;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        key << labelOf(table, row);
    }
    // Any one float may be copied into a paper alone, so each says what its letters and conventions are.
    const QString footnote =
        (QStringList{key.join("; ") + '.', sizeSentence(table)} + smallPrint(table)).join(' ');
    const QString title = table.title.empty() ? QString() : plain(table.title) + ". ";
    QString verdict = primarySentence(table);
    QString code = "% Needs \\usepackage{booktabs}.\n";
    for (const Grid& grid : gridsOf(table)) {
        for (const Grid& part : splitToWidth(grid, kLatexColumns)) {
            for (const Grid& page : latexPages(part)) {
                const QString caption =
                    title + (page.caption.isEmpty() ? "Continued. " + grid.caption : page.caption);
                code += latexFloat(page, (caption + ' ' + std::exchange(verdict, {})).trimmed(), footnote);
            }
        }
    }
    return code.toStdString();
}

} // namespace paralens
