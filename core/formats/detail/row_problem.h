#pragma once

#include <stdexcept>
#include <string>

namespace paralens {

/// Why one entry of a file cannot be used, while the others still can.
class RowProblem : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Runs `read`, and keeps what it objects to unless `problem` already holds something.
template <class Read>
void noteProblem(std::string& problem, const Read& read) {
    try {
        read();
    } catch (const RowProblem& found) {
        if (problem.empty()) {
            problem = found.what();
        }
    }
}

} // namespace paralens
