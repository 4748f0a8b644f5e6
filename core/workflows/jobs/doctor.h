#pragma once

#include "workflows/engine/engine.h"

namespace paralens {

struct Finding {
    /// Without what is `Absent`, some work can still be done.
    enum class State { Fine, Absent, Broken };
    std::string subject;
    State state = State::Fine;
    std::string detail;
};

/// What the program finds on this machine, by trying each thing. It downloads nothing.
std::vector<Finding> examineMachine(Engine& engine, bool isBuiltForCuda, Progress& progress);

/// What starts this program: the archive's launcher if it came from that.
std::filesystem::path ownProgram();
bool runsFromArchive();

} // namespace paralens
