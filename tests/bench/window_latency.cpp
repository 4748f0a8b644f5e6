// paralens-latency PROJECT STEP...: times the real window. A step that is a path is dropped on it, and its
// jobs go on behind the next steps; "table" opens the robustness table, "cases" then clicks its primary
// figure, "search" retrieves by video, and "present" gives the tour; any other is typed. The project gains
// all of it.
#include "app/spinning.h"
#include "widgets/demo/presentation_window.h"
#include "widgets/main_window.h"
#include "widgets/panels/desk.h"
#include "widgets/results/cases_panel.h"
#include "widgets/results/robustness_panel.h"
#include "widgets/style/theme.h"
#include "widgets/views/video_search_views.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QPushButton>
#include <QTableView>

#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <utility>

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

void pressOn(QWidget* widget, Qt::Key key) {
    QKeyEvent event(QEvent::KeyPress, key, {});
    QApplication::sendEvent(widget, &event);
}

void measureCases(MainWindow& window, Workbench& workbench) {
    auto* figures = window.findChild<RobustnessPanel*>()->findChild<QTableView*>();
    auto* cases = window.findChild<CasesPanel*>();
    const auto probed = [&] { return !workbench.probeJobs().isBusy(); };
    figures->setCurrentIndex(figures->model()->index(0, 2));
    timeUntil(
        "a figure's cases", [&] { pressOn(figures, Qt::Key_Return); }, [&] { return !cases->isBusy(); });
    timeUntil("then the worst in the views", [] {}, probed);
    for (int count = 0; count < 3; ++count) {
        timeUntil(
            "the next case", [&] { pressOn(cases->focusProxy(), Qt::Key_Down); },
            [&] { return workbench.probeState().result() != nullptr || probed(); });
        timeUntil("then its ranks", [] {}, probed);
    }
}

void measureSearches(MainWindow& window) {
    for (VideoSearchView* view : window.findChildren<VideoSearchView*>()) {
        timeUntil(
            view->metaObject()->className(), [&] { window.findChild<Desk*>()->reveal(*view); },
            [&] { return !view->isBusy(); });
    }
}

void measurePresentation(Workbench& workbench) {
    const Tour tour{"tour", {{workbench.query().value().id}}};
    PresentationWindow window(workbench.engine(), 0, [&](Progress& progress) {
        return Bundle{recordDemo(*workbench.workspace(), tour, workbench.evaluationRequest(), progress)};
    });
    DemoSession& session = window.session();
    timeUntil(
        "recording the demo", [&] { window.show(); },
        [&] { return session.demo() != nullptr || session.isIdle(); });
    for (std::size_t index = 1;
         session.demo() != nullptr && index < std::min<std::size_t>(4, session.demo()->cases.size());
         ++index) {
        timeUntil(
            "a cached case",
            [&] {
                session.show(session.demo()->cases[index]);
                window.repaint();
            },
            [] { return true; });
    }
    window.close();
}

void measure(const std::filesystem::path& project, std::span<char*> steps) {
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
    const auto probed = [&] { return !workbench.probeJobs().isBusy(); };
    const auto varied = [&] {
        const ProbeResult* result = workbench.probeState().result();
        return (result != nullptr && result->set.positives().size() > 1) || probed();
    };
    bool imported = false;
    QObject::connect(&workbench, &Workbench::imported, &window, [&] { imported = true; });
    for (const std::string step : steps) {
        if (std::filesystem::exists(step)) {
            timeUntil(
                "import " + step, [&] { window.openPaths({step}); },
                [&] { return std::exchange(imported, false) || idle(); });
        } else if (step == "table") {
            timeUntil(
                "the robustness table", [&] { window.findChild<QPushButton*>("tableButton")->click(); },
                [&] { return !workbench.tableJobs().isBusy(); });
        } else if (step == "cases") {
            measureCases(window, workbench);
        } else if (step == "search") {
            measureSearches(window);
        } else if (step == "present") {
            measurePresentation(workbench);
        } else {
            timeUntil("the original alone: " + step, [&] { workbench.probeText(step.c_str()); }, shown);
            timeUntil("then the first variants", [] {}, varied);
            timeUntil("then all four views", [] {}, probed);
            timeUntil("a stored query", [&] { workbench.selectQuery(stored); }, shown);
            timeUntil("then its ranks", [] {}, probed);
        }
    }
    timeUntil("what is left of the jobs", [] {}, idle);
}

} // namespace
} // namespace paralens

int main(int argc, char** argv) {
    if (paralens::shortenSpinning()) {
        execv("/proc/self/exe", argv);
    }
    try {
        const QApplication application(argc, argv);
        if (argc < 2) {
            std::cerr << "usage: paralens-latency PROJECT STEP...\n";
            return 2;
        }

        paralens::measure(argv[1], std::span(argv, argc).subspan(2));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
