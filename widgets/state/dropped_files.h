#pragma once

#include <QDropEvent>
#include <QMimeData>

#include <algorithm>
#include <filesystem>

namespace paralens {

inline void acceptLocalFiles(QDragEnterEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile));
}

inline std::vector<std::filesystem::path> droppedFiles(const QDropEvent& event) {
    std::vector<std::filesystem::path> files;
    std::ranges::transform(event.mimeData()->urls(), std::back_inserter(files),
                           [](const QUrl& url) { return url.toLocalFile().toStdString(); });
    return files;
}

} // namespace paralens
