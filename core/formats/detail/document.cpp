#include "formats/detail/document.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/detail/row_problem.h"

#include <algorithm>

namespace paralens {
namespace {

/// A table's title may begin with a bracket too.
bool beginsLikeJson(std::string_view text) {
    constexpr std::string_view kSpace = " \t\n";
    const std::size_t first = text.find_first_not_of(kSpace);
    const std::size_t second = text.find_first_not_of(kSpace, first + 1);
    return second != std::string_view::npos &&
           (text[first] == '{' ||
            (text[first] == '[' && std::string_view("[{\"]").find(text[second]) != std::string_view::npos));
}

bool isObjectLine(const TextLine& line) {
    const std::string text = simplified(line.text);
    return text.starts_with('{') && text.ends_with('}');
}

} // namespace

Document::Document(const std::filesystem::path& path) : m_name(path.string()), m_text(readTextFile(path)) {
    std::string fault;
    if (beginsLikeJson(m_text)) {
        noteProblem(fault, [this] { m_root = checkedJson(m_text); });
    }
    if (!m_root.source.empty()) {
        m_syntax = Syntax::Json;
        m_items = m_root.items();
        return;
    }
    m_lines = filledLines(m_text);
    if (m_lines.empty()) {
        throw Error(m_name, "it is empty");
    }
    if (m_lines.size() > 1 && m_lines[0].text.find_first_of("`/#") == 0 &&
        beginsLikeJson(text().substr(m_lines[1].text.data() - m_text.data()))) {
        throw Error(m_name, concat("line ", m_lines[0].number, " comes before its JSON"),
                    "Remove comments and code fences");
    }
    const std::span sample = std::span(m_lines).first(std::min<std::size_t>(m_lines.size(), 100));
    const std::size_t objects = std::ranges::count_if(sample, isObjectLine);
    if (m_lines.size() > 1 && objects * 2 >= sample.size()) {
        m_syntax = Syntax::JsonLines;
    } else if (!fault.empty()) {
        throw Error(m_name, fault);
    }
}

} // namespace paralens
