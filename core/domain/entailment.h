#pragma once

namespace paralens {

/// The probabilities that a premise entails, and that it contradicts, a hypothesis.
struct Entailment {
    double entails = 0;
    double contradicts = 0;
};

} // namespace paralens
