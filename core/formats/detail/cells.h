#pragma once

#include "domain/prediction.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The values in cells and JSON members, as people and spreadsheets write them.
namespace paralens {

/// With white space of every script simplified.
std::string tidy(std::string_view cell);
/// In quotation marks, and cut if it is too long for a message.
std::string cited(std::string_view cell);
/// What is left of a heading without its case, punctuation and unit: "Start_Time (s)" gives "starttime".
std::string headingKey(std::string_view heading);
bool isDigits(std::string_view text);
bool holdsList(std::string_view cell);

/// Finite, with a decimal point or comma.
std::optional<double> numberIn(std::string_view cell);
/// "6" or "6.0".
std::optional<int> integerIn(std::string_view cell);
/// The shortest text that reads back as `number`.
std::string exactly(double number);

// These throw RowProblem.

/// A sentence or an option, unless a spreadsheet has put an error in its place.
std::string textIn(std::string_view cell);
/// An id or a video's name, unless a spreadsheet has made a rounded number of it.
std::string nameIn(std::string_view cell);
double scoreIn(std::string_view cell);
/// Seconds or [h:]m:s.
double secondsIn(std::string_view cell);
/// 0 for an empty cell.
double durationIn(std::string_view cell);
/// None if both cells are empty.
std::optional<Span> spanIn(std::string_view start, std::string_view end);
/// A JSON list: one [start, end] or [start, end, score], or a list of those.
std::vector<ScoredSpan> spansIn(std::string_view cell);
/// Exactly one [start, end].
Span oneSpanIn(std::string_view cell);

} // namespace paralens
