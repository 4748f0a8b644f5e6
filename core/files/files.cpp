#include "files/files.h"

#include "domain/error.h"

#include <QCryptographicHash>
#include <QFile>
#include <QSaveFile>

namespace paralens {

std::string digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256)
        .toHex()
        .first(32)
        .toStdString();
}

std::string fingerprintOf(const std::filesystem::path& file) {
    constexpr qint64 kSamples = 16;
    constexpr qint64 kSampleBytes = 16'384;
    QFile source(file);
    if (!source.open(QIODevice::ReadOnly)) {
        throw Error(file.string(), source.errorString().toStdString());
    }
    QByteArray sampled = QByteArray::number(source.size());
    for (qint64 sample = 0; sample < kSamples; ++sample) {
        source.seek(std::max<qint64>(0, source.size() - kSampleBytes) * sample / (kSamples - 1));
        sampled += source.read(kSampleBytes);
    }
    return digestOf({sampled.constData(), static_cast<std::size_t>(sampled.size())});
}

void writeAtomically(const std::filesystem::path& file, const std::function<void(const Append&)>& produce) {
    std::error_code reportedBelow;
    std::filesystem::create_directories(file.parent_path(), reportedBelow);
    QSaveFile target(QString::fromStdString(file.string()));
    const auto check = [&](bool succeeded) {
        if (!succeeded) {
            throw Error(
                file.string(), "it cannot be written (" + target.errorString().toStdString() + ")",
                target.error() == QFileDevice::ResourceError ? "Make room on its disk, and try again" : "");
        }
    };
    check(target.open(QIODevice::WriteOnly));
    produce([&](std::string_view bytes) { check(target.write(std::data(bytes), std::ssize(bytes)) >= 0); });
    // Qt's commit puts a file in place even if the last of its buffer could not be written.
    check(target.flush() && target.commit());
}

void writeAtomically(const std::filesystem::path& file, std::string_view bytes) {
    writeAtomically(file, [&](const Append& append) { append(bytes); });
}

void writeOwnFile(const std::filesystem::path& file, std::string_view bytes) {
    if (std::error_code failure; is_symlink(file, failure) && !remove(file, failure)) {
        throw Error(file.string(), "it cannot be written (" + failure.message() + ")");
    }
    writeAtomically(file, bytes);
}

} // namespace paralens
