#pragma once

#include "widgets/main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTest>

namespace paralens::test {

inline void dropOn(QWidget& window, const std::vector<std::filesystem::path>& paths) {
    QList<QUrl> urls;
    for (const std::filesystem::path& path : paths) {
        urls += QUrl::fromLocalFile(path.c_str());
    }
    QMimeData mime;
    mime.setUrls(urls);
    QDragEnterEvent enter({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QDropEvent release({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &release);
}

inline bool settles(const Workbench& workbench) {
    return QTest::qWaitFor([&] { return workbench.isIdle(); }, 300'000);
}

} // namespace paralens::test
