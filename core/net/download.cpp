#include "net/download.h"

#include "domain/error.h"
#include "domain/text.h"

#include <QCryptographicHash>
#include <QEventLoop>
#include <QFile>
#include <QLockFile>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

#include <utility>

namespace paralens {
namespace {

constexpr int kMaxRedirects = 10;

/// Appends the rest of the file to `partial`. Returns the next URL if the server redirects.
QUrl transfer(const QUrl& url, const Download& job, QFile& partial,
              const std::function<void(std::uint64_t)>& onProgress) {
    const QUrl origin(QString::fromStdString(job.url));
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setTransferTimeout(300'000);
    request.setRawHeader("Accept-Encoding", "identity");
    if (partial.size() > 0) {
        request.setRawHeader("Range", "bytes=" + QByteArray::number(partial.size()) + "-");
    }
    if (!job.token.empty() && url.scheme() == origin.scheme() && url.authority() == origin.authority()) {
        request.setRawHeader("Authorization", "Bearer " + QByteArray::fromStdString(job.token));
    }

    QNetworkAccessManager manager;
    const std::unique_ptr<QNetworkReply> reply(manager.get(request));
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    tick.start(100);
    int status = 0;
    bool began = false;
    do {
        loop.exec();
        status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status == 200 || status == 206) {
            // 200 means that the server ignored the range, and starts over.
            if (!std::exchange(began, true) && status == 200) {
                partial.resize(0);
            }
            if (partial.write(reply->readAll()) < 0 || !partial.flush()) {
                throw Error(job.destination.string(), partial.errorString().toStdString());
            }
        }
        onProgress(partial.size());
    } while (!reply->isFinished() && std::cmp_less_equal(partial.size(), job.bytes));

    if (status >= 300 && status < 400) {
        return url.resolved(reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl());
    }
    if (reply->error() != QNetworkReply::NoError) {
        throw Error(
            "Downloading " + job.url,
            status >= 400 ? concat("the server answered ", status) : reply->errorString().toStdString(),
            "Try again to resume, or name a folder that holds the models with --models");
    }
    return {};
}

} // namespace

void download(const Download& job, const std::function<void(std::uint64_t)>& onProgress) {
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    std::filesystem::create_directories(job.destination.parent_path());
    const QString destination = QString::fromStdString(job.destination.string());
    QLockFile lock(destination + ".lock");
    lock.setStaleLockTime(0);
    while (!lock.tryLock(200) && lock.error() == QLockFile::LockFailedError) {
        onProgress(0);
    }
    if (std::filesystem::exists(job.destination) &&
        std::filesystem::file_size(job.destination) == job.bytes) {
        return;
    }

    QFile partial(destination + ".partial");
    if (!partial.open(QIODevice::ReadWrite | QIODevice::Append)) {
        throw Error(job.destination.string(), partial.errorString().toStdString());
    }
    QUrl url(QString::fromStdString(job.url));
    for (int hops = 0; !url.isEmpty() && std::cmp_less(partial.size(), job.bytes); ++hops) {
        if (hops > kMaxRedirects) {
            throw Error("Downloading " + job.url, "the server redirects without end");
        }
        url = transfer(url, job, partial, onProgress);
    }

    QCryptographicHash hash(QCryptographicHash::Sha256);
    partial.seek(0);
    hash.addData(&partial);
    if (hash.result().toHex().toStdString() != job.sha256) {
        partial.remove();
        throw Error("Downloading " + job.url, "its checksum is wrong, so it was discarded", "Try again");
    }
    partial.close();
    std::filesystem::rename(partial.filesystemFileName(), job.destination);
}

} // namespace paralens
