#include "formats/detail/json_text.h"

#include "domain/json.h"
#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/row_problem.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr std::string_view kJsonSpace = " \t\n\r";

std::size_t endOfString(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"'; ++at) {
        at += text[at] == '\\' ? 1 : 0;
    }
    return std::min(at + 1, text.size());
}

int depthChange(char sign) {
    return static_cast<int>(sign == '[' || sign == '{') - static_cast<int>(sign == ']' || sign == '}');
}

std::size_t endOfValue(std::string_view text, std::size_t at) {
    if (text[at] != '"' && depthChange(text[at]) == 0) {
        return text.find_first_of(",]} \t\n\r", at);
    }
    int depth = 0;
    do {
        depth += depthChange(text[at]);
        at = text[at] == '"' ? endOfString(text, at) : at + 1;
    } while (depth > 0);
    return at;
}

int lineBreaksIn(std::string_view text) {
    return static_cast<int>(std::ranges::count(text, '\n'));
}

/// A copy of the same length that a strict parser can judge.
std::string withoutPythonNumbers(std::string_view text) {
    std::string strict(text);
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); at = text[at] == '"' ? endOfString(text, at) : at + 1) {
        depth += depthChange(text[at]);
        if (depth > kMaxJsonDepth) {
            throw RowProblem(
                concat("its JSON is nested deeper than the limit of ", kMaxJsonDepth, " levels"));
        }
        for (const std::string_view word : {"NaN", "Infinity"}) {
            if (text[at] == word.front() && text.substr(at).starts_with(word)) {
                strict.replace(at, word.size(), word.size(), '1');
            }
        }
    }
    return strict;
}

/// Builds nothing, and keeps the place of the first fault.
struct FaultFinder : nlohmann::json_sax<nlohmann::json> {
    std::size_t offset = 0;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return true; }
    bool key(string_t& /*value*/) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        offset = position - 1;
        return false;
    }
};

} // namespace

std::string Json::text() const {
    if (!isString()) {
        return std::string(isMissing() ? "" : source);
    }
    return source.find('\\') == std::string_view::npos ? std::string(source.substr(1, source.size() - 2))
                                                       : nlohmann::json::parse(source).get<std::string>();
}

std::vector<Json> Json::items() const {
    std::vector<Json> found;
    if (!isObject() && !isList()) {
        return found;
    }
    Json token{source.substr(0, 1), line};
    const auto advance = [&] {
        const std::size_t previous = token.source.data() - source.data();
        const std::size_t start = source.find_first_not_of(",: \t\n\r", previous + token.source.size());
        if (start + 1 == source.size()) {
            return false;
        }
        token.line += lineBreaksIn(source.substr(previous, start - previous));
        token.source = source.substr(start, endOfValue(source, start) - start);
        return true;
    };
    while (advance()) {
        if (isObject()) {
            token.key = token.text();
            advance();
        }
        found.push_back(token);
    }
    return found;
}

Json checkedJson(std::string_view text, int firstLine) {
    FaultFinder fault;
    if (!nlohmann::json::sax_parse(withoutPythonNumbers(text), &fault)) {
        if (fault.offset >= text.size()) {
            throw RowProblem("its JSON is cut short");
        }
        const std::string_view before = text.substr(0, fault.offset);
        throw RowProblem(concat("its JSON is not valid at line ", firstLine + lineBreaksIn(before),
                                ", column ", before.size() - before.rfind('\n'),
                                "; look for a comment, or a stray comma or quotation mark"));
    }
    const std::size_t start = text.find_first_not_of(kJsonSpace);
    return {text.substr(start, text.find_last_not_of(kJsonSpace) + 1 - start),
            firstLine + lineBreaksIn(text.substr(0, start))};
}

const Json& memberOf(const std::vector<Json>& members, std::string_view name) {
    static const Json absent;
    const auto found =
        std::ranges::find_if(members, [name](const Json& member) { return headingKey(member.key) == name; });
    return found != members.end() ? *found : absent;
}

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

std::string jsonList(const std::vector<std::string>& values, std::string_view separator) {
    return '[' + joined(values, separator) + ']';
}

std::string jsonObject(const JsonMembers& members, std::string_view separator) {
    std::string text = "{";
    for (const auto& [key, value] : members) {
        text.append(text.size() > 1 ? separator : "").append(jsonString(key)).append(": ").append(value);
    }
    return text + '}';
}

std::string changedObject(std::span<const Json> members, const JsonMembers& changes) {
    JsonMembers changed;
    for (const Json& member : members) {
        changed.emplace_back(member.key, member.source);
    }
    for (const auto& change : changes) {
        const auto found = std::ranges::find(changed, change.first, &JsonMembers::value_type::first);
        (found != changed.end() ? *found : changed.emplace_back()) = change;
    }
    return jsonObject(changed);
}

} // namespace paralens
