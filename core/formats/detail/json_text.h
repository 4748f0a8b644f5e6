#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace paralens {

/// A value within JSON text that has been checked. Unlike a parsed tree it knows its line, keeps the file's
/// order and spelling, and costs no memory for the parts that nobody looks at.
struct Json {
    std::string_view source; ///< empty if the value is absent
    int line = 1;
    std::string key; ///< if it is a member of an object

    bool isObject() const { return source.starts_with('{'); }
    bool isList() const { return source.starts_with('['); }
    bool isString() const { return source.starts_with('"'); }
    bool isMissing() const { return source.empty() || source == "null"; }

    /// A string's content, nothing for null, and the source of anything else.
    std::string text() const;
    /// The elements of a list, or the members of an object.
    std::vector<Json> items() const;
};

/// Throws RowProblem unless `text` is one JSON value. Python's NaN and Infinity pass as numbers.
Json checkedJson(std::string_view text, int firstLine = 1);

/// Finds a member as loosely as a heading, so `name` is in lower case with no punctuation.
const Json& memberOf(const std::vector<Json>& members, std::string_view name);

/// Keys, and their values as JSON.
using JsonMembers = std::vector<std::pair<std::string, std::string>>;

std::string jsonString(std::string_view text);
std::string jsonList(const std::vector<std::string>& values, std::string_view separator = ", ");
std::string jsonObject(const JsonMembers& members, std::string_view separator = ", ");
/// The object of `members`, in which `changes` replace those of the same key or are added at the end.
std::string changedObject(std::span<const Json> members, const JsonMembers& changes);

} // namespace paralens
