#include "workflows/files.h"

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

void writeAtomically(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code reportedBelow;
    std::filesystem::create_directories(file.parent_path(), reportedBelow);
    QSaveFile target(QString::fromStdString(file.string()));
    if (!target.open(QIODevice::WriteOnly) || target.write(QByteArrayView(bytes).toByteArray()) < 0 ||
        !target.commit()) {
        throw Error(file.string(), "it cannot be written (" + target.errorString().toStdString() + ")");
    }
}

} // namespace paralens
