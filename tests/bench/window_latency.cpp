// paralens-latency PROJECT SENTENCE...: times the real window on an indexed project, which gains the
// sentences.
#include "widgets/main_window.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <iostream>

namespace paralens {
namespace {

/// Runs the event loop until `done`, and prints how long that took and the longest that the window stood
/// still.
void timeUntil(const std::string& what, const std::function<void()>& action,
               const std::function<bool()>& done) {
    QElapsedTimer total;
    QElapsedTimer sinceTick;
    total.start();
    sinceTick.start();
    qint64 longestStall = 0;
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &loop, [&] {
        longestStall = std::max(longestStall, sinceTick.restart());
        if (done()) {
            loop.quit();
        }
    });
    tick.start(2);
    action();
    loop.exec();
    std::cout << total.elapsed() << " ms, longest stall " << longestStall << " ms: " << what << '\n';
}

void measure(const std::filesystem::path& project, std::span<char*> sentences) {
    theme::apply();
    Engine engine(chooseCompute(), ModelLibrary());
    Workbench workbench(engine, 0);
    MainWindow window(workbench);
    window.show();
    const auto idle = [&] { return workbench.isIdle(); };
    const auto shown = [&] { return workbench.probeState().result() != nullptr || idle(); };
    timeUntil("open, to the first result", [&] { window.openPaths({project}); }, shown);
    timeUntil("then to rest", [] {}, idle);
    const Query stored = workbench.query().value();
    for (const char* sentence : sentences) {
        timeUntil(
            std::string("the original alone: ") + sentence, [&] { workbench.probeText(sentence); }, shown);
        timeUntil("then all four views", [] {}, idle);
        timeUntil("a stored query", [&] { workbench.selectQuery(stored); }, idle);
    }
}

} // namespace
} // namespace paralens

int main(int argc, char** argv) {
    try {
        const QApplication application(argc, argv);
        if (argc < 2) {
            std::cerr << "usage: paralens-latency PROJECT SENTENCE...\n";
            return 2;
        }

        paralens::measure(argv[1], std::span(argv, argc).subspan(2));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
