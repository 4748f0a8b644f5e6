#include "net/reply_cache.h"

#include "domain/error.h"
#include "files/files.h"
#include "files/folders.h"

#include <QCryptographicHash>
#include <QFile>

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
    try {
        writeAtomically(fileOf(request), reply);
    } catch (const Error&) {
        return;
    }
}

} // namespace paralens
