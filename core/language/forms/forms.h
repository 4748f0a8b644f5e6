#pragma once

#include "language/grammar/token.h"

#include <optional>
#include <span>

namespace paralens {

using Rewording = std::optional<Tokens>;

/// A construction that says the same in another structure.
struct Form {
    enum class Stage { Order, Tense, Frame, Request };
    const char* name;
    Stage stage;
    int stiffness; ///< 0 for what people say every day, up to 3 for a last resort
    /// None where the text does not lend itself to it.
    Rewording (*apply)(const Tokens&);

    bool mayFollow(const Form& earlier) const {
        return earlier.stage == Stage::Order ? stage != Stage::Order
                                             : earlier.stage == Stage::Tense && stage == Stage::Request;
    }
};

std::span<const Form> statementForms();
std::span<const Form> questionForms();

} // namespace paralens
