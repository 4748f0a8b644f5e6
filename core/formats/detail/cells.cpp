#include "formats/detail/cells.h"

#include "domain/text.h"
#include "formats/detail/json_text.h"
#include "formats/detail/row_problem.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace paralens {
namespace {

QString unicode(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

bool isPlainAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

/// Full-width digits become plain ones.
QString numeral(std::string_view cell) {
    return unicode(cell).normalized(QString::NormalizationForm_KC).simplified().replace(u'\u2212', '-');
}

std::optional<double> plainNumber(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

ScoredSpan scoredSpanOf(const Json& window) {
    const std::vector<Json> parts = window.items();
    if (!window.isList() || parts.size() < 2 || parts.size() > 3) {
        throw RowProblem(cited(window.source) + " is not a span of the form [start, end]");
    }
    return {{secondsIn(parts[0].text()), secondsIn(parts[1].text())},
            parts.size() == 3 ? scoreIn(parts[2].text()) : 0};
}

} // namespace

std::string tidy(std::string_view cell) {
    return isPlainAscii(cell) ? simplified(cell)
                              : simplified(unicode(cell).remove(u'\u200B').simplified().toStdString());
}

std::string cited(std::string_view cell) {
    constexpr qsizetype kShown = 60;
    const QString text = unicode(cell).simplified();
    return inQuotes((text.size() > kShown ? text.first(kShown) + "..." : text).toStdString());
}

std::string headingKey(std::string_view heading) {
    std::string key = asciiLower(heading);
    if (!isPlainAscii(key)) {
        key = numeral(tidy(heading)).toLower().toStdString();
    }
    for (const std::string_view unit : {"(s)", "(sec)", "(secs)", "(seconds)"}) {
        if (const std::size_t at = key.find(unit); at != std::string::npos) {
            key.erase(at, unit.size());
        }
    }
    std::erase_if(key, [](unsigned char byte) {
        return byte < 0x80 && (byte < 'a' || byte > 'z') && (byte < '0' || byte > '9');
    });
    return key;
}

bool isDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char sign) { return sign >= '0' && sign <= '9'; });
}

bool holdsList(std::string_view cell) {
    return simplified(cell).starts_with('[');
}

std::optional<double> numberIn(std::string_view cell) {
    if (const auto number = plainNumber(cell)) {
        return number;
    }
    if (cell.empty()) {
        return std::nullopt;
    }
    const QString text = numeral(cell).replace(',', '.');
    return plainNumber(text.mid(text.startsWith('+') ? 1 : 0).toStdString());
}

std::optional<int> integerIn(std::string_view cell) {
    const std::optional<double> number = numberIn(cell);
    const bool whole = number && *number == std::floor(*number) && std::abs(*number) < 1e9;
    return whole ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::string exactly(double number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string textIn(std::string_view cell) {
    static const QRegularExpression error(R"(^#(N/A|DIV/0!|[A-Z]{3,7}[?!]|#+)$)");
    std::string text = tidy(cell);
    if (text.starts_with('#') && error.match(unicode(text)).hasMatch()) {
        throw RowProblem("a spreadsheet has put " + cited(text) +
                         " in place of a cell; open the original with that column as text");
    }
    return text;
}

std::string nameIn(std::string_view cell) {
    static const QRegularExpression rounded(
        R"(^(\d([.,]\d+)?[Ee]\+\d+|\d{1,3}((,\d{3})+|([ .]\d{3}){2,}))$)");
    static const QRegularExpression dressed(R"re(^(?|(\d+)[.,]0{1,2}|="(.*)")$)re");
    std::string name = textIn(cell);
    if (name.find_first_of(".,+= ") == std::string::npos) {
        return name;
    }
    if (rounded.match(unicode(name)).hasMatch()) {
        throw RowProblem("a spreadsheet has turned a name or id into the number " + cited(name) +
                         "; open the original with that column as text");
    }
    const QRegularExpressionMatch match = dressed.match(unicode(name));
    return match.hasMatch() ? match.captured(1).toStdString() : name;
}

double scoreIn(std::string_view cell) {
    if (const auto number = numberIn(cell)) {
        return *number;
    }
    throw RowProblem("the score " + cited(cell) + " is not a finite number");
}

double secondsIn(std::string_view cell) {
    static const QRegularExpression time(
        R"(^(?:(?:(\d{1,9}):)?(\d{1,9}):(?=\d))?([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d\d?)?) ?s?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression maybeThousands(R"(^[1-9]\d{0,2},\d{3}$)");
    if (const auto seconds = plainNumber(cell)) {
        return *seconds;
    }
    const QString text = numeral(cell);
    if (maybeThousands.match(text).hasMatch()) {
        throw RowProblem("the comma in " + cited(cell) +
                         " could mark decimals or thousands; write it with a point, or without the comma");
    }
    const QRegularExpressionMatch match = time.match(text);
    const std::optional<double> seconds = numberIn(match.captured(3).toStdString());
    if (!seconds) {
        throw RowProblem(cited(cell) + " is not a time in seconds or h:m:s");
    }
    return match.captured(1).toDouble() * 3600 + match.captured(2).toDouble() * 60 + *seconds;
}

double durationIn(std::string_view cell) {
    const double seconds = tidy(cell).empty() ? 0 : secondsIn(cell);
    if (seconds < 0) {
        throw RowProblem("the duration " + cited(cell) + " is negative");
    }
    return seconds;
}

std::optional<Span> spanIn(std::string_view start, std::string_view end) {
    const bool hasStart = !tidy(start).empty();
    if (hasStart == tidy(end).empty()) {
        throw RowProblem("it has only one of start and end");
    }
    return hasStart ? std::optional(Span{secondsIn(start), secondsIn(end)}) : std::nullopt;
}

std::vector<ScoredSpan> spansIn(std::string_view cell) {
    if (!holdsList(cell)) {
        throw RowProblem(cited(cell) + " is not a span of the form [start, end]");
    }
    const Json list = checkedJson(cell);
    const std::vector<Json> windows = list.items();
    if (!windows.empty() && !windows.front().isList()) {
        return {scoredSpanOf(list)};
    }
    std::vector<ScoredSpan> spans(windows.size());
    std::ranges::transform(windows, spans.begin(), scoredSpanOf);
    return spans;
}

Span oneSpanIn(std::string_view cell) {
    const std::vector<ScoredSpan> spans = spansIn(cell);
    if (spans.size() != 1) {
        throw RowProblem(cited(cell) + " is not one span of the form [start, end]");
    }
    return spans.front().span;
}

} // namespace paralens
