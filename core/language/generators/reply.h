#pragma once

#include <string>

namespace paralens {

/// The line of a model's reply that holds its answer, without what assistants put around one: "Sure, here it
/// is:", a label, quotation marks, bold type or thoughts.
std::string answerIn(const std::string& reply);

} // namespace paralens
