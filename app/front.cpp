// Loading LibTorch, FFmpeg and Qt's widgets takes longer than scoring a file does. So this program scores by
// itself, and hands every other command line, with every mistake in one, to the full program beside it.
#include "app/report_output.h"
#include "app/score_output.h"
#include "app/spinning.h"
#include "app/terminal_progress.h"
#include "domain/error.h"

#include <malloc.h>
#include <unistd.h>

namespace paralens {
namespace {

[[noreturn]] void becomeFullProgram(char** argv) {
    const auto program = std::filesystem::canonical("/proc/self/exe").replace_filename(PARALENS_FULL_PROGRAM);
    shortenSpinning();
    execv(program.c_str(), argv);
    const std::string cause = std::generic_category().message(errno);
    throw Error(program.string(), "it cannot be started (" + cause + ")",
                "Keep it in the same folder as paralens");
}

CommandOutput scored(const ScoreRequest& request) {
    // Freed memory is kept, since touching new pages is a fifth of the work.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    TerminalProgress terminal;
    const ScoreReport report = scoreFiles(request, terminal.progress());
    CommandOutput output;
    addTable(output, report.table);
    addScoreDetails(output, report);
    return output;
}

int runFront(int argc, char** argv) {
    CommonOptions options;
    ScoreRequest request;
    CLI::App app;
    app.require_subcommand(1);
    options.addTo(app);
    CLI::App& score = *app.add_subcommand("score");
    addScoreOptions(score, request);
    options.addTo(score);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError&) {
        becomeFullProgram(argv);
    }
    request.seed = options.seed;
    return print(scored(request), options);
}

} // namespace
} // namespace paralens

int main(int argc, char** argv) {
    try {
        return paralens::runFront(argc, argv);
    } catch (const std::exception& error) {
        return paralens::printFailure(error);
    }
}
