#include "app/window.h"

#include "widgets/main_window.h"
#include "widgets/review/review_window.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QTranslator>

#include <clocale>

namespace paralens {

int runWindow(char* programName, const CommonOptions& options, const std::vector<std::string>& paths) {
    int argumentCount = 1;
    const QApplication application(argumentCount, &programName);
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("paralens");
    QApplication::setApplicationName("ParaLens");
    QApplication::setApplicationVersion(PARALENS_VERSION);
    QTranslator translator;
    if (translator.load(QLocale(), "paralens", "_", ":/i18n") || translator.load(":/i18n/paralens_en")) {
        QApplication::installTranslator(&translator);
    }
    theme::apply();

    if (paths.size() == 1 && ReviewWindow::isPackage(paths.front())) {
        ReviewWindow review(paths.front());
        review.show();
        return QApplication::exec();
    }
    Engine engine(options.compute(), ModelLibrary(options.modelsFolder));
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
