#include "app/window.h"

#include "widgets/demo/presentation_window.h"
#include "widgets/main_window.h"
#include "widgets/review/review_window.h"
#include "widgets/state/preferences.h"
#include "widgets/style/language.h"

#include <QApplication>

#include <clocale>

namespace paralens {

int runWindow(char* programName, CommonOptions options, const std::vector<std::string>& paths) {
    QApplication::setOrganizationName("paralens");
    QApplication::setApplicationName("ParaLens");
    QApplication::setApplicationVersion(PARALENS_VERSION);
    QApplication::setDesktopFileName("org.paralens.ParaLens");
    const Preferences preferences = Preferences::load();
    if (preferences.sizePercent != 100 && !qEnvironmentVariableIsSet("QT_SCALE_FACTOR")) {
        qputenv("QT_SCALE_FACTOR", QByteArray::number(preferences.sizePercent / 100.0));
    }
    options.device = preferences.avoidsGpu && options.device == "auto" ? "cpu" : options.device;
    int argumentCount = 1;
    const QApplication application(argumentCount, &programName);
    std::setlocale(LC_NUMERIC, "C");
    installLanguage(preferences.language);
    theme::apply(preferences.mode);

    if (paths.size() == 1 && ReviewWindow::isPackage(paths.front())) {
        ReviewWindow review(paths.front());
        review.show();
        return QApplication::exec();
    }
    Engine engine(options.compute(), ModelLibrary(options.modelsFolder));
    if (paths.size() == 1 && PresentationWindow::isBundle(paths.front())) {
        PresentationWindow presentation(
            engine, options.seed, [&](Progress& progress) { return openBundle(paths.front(), progress); });
        presentation.showFullScreen();
        return QApplication::exec();
    }
    Workbench workbench(engine, options.seed);
    MainWindow window(workbench);
    if (paths.empty()) {
        window.openUsualProject();
    } else {
        window.openPaths({paths.begin(), paths.end()});
    }
    window.show();
    return QApplication::exec();
}

} // namespace paralens
