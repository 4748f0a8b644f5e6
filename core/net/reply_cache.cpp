#include "net/reply_cache.h"

#include "net/model_library.h"

#include <QCryptographicHash>
#include <QFile>
#include <QSaveFile>

namespace paralens {

ReplyCache::ReplyCache() : m_folder(cacheFolder() / "replies") {}

std::filesystem::path ReplyCache::fileOf(const std::string& request) const {
    const std::string digest =
        QCryptographicHash::hash(request, QCryptographicHash::Sha256).toHex().toStdString();
    return m_folder / digest.substr(0, 2) / digest.substr(2);
}

std::optional<std::string> ReplyCache::find(const std::string& request) const {
    QFile file(fileOf(request));
    return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll().toStdString()) : std::nullopt;
}

void ReplyCache::keep(const std::string& request, const std::string& reply) const {
    const std::filesystem::path path = fileOf(request);
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    QSaveFile file(QString::fromStdString(path.string()));
    if (file.open(QIODevice::WriteOnly) && file.write(QByteArray::fromStdString(reply)) >= 0) {
        file.commit();
    }
}

} // namespace paralens
