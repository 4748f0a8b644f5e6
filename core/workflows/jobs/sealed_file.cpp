#include "workflows/jobs/sealed_file.h"

#include "domain/text.h"
#include "files/files.h"
#include "workflows/jobs/encoding.h"
#include "workflows/jobs/soundness.h"

#include <QFile>
#include <QFileInfo>

namespace paralens {
namespace {

Sealed sealedAs(const char* kind, const std::string& body) {
    std::string digest = digestOf(body);
    return {digest, concat("ParaLens ", kind, ' ', kJobFormat, ' ', digest, '\n') + body};
}

template <class Content>
std::string readSealedAs(const char* kind, const std::filesystem::path& file, Content& content) {
    constexpr qint64 kLongestHeading = 100;
    QFile source(file);
    if (!QFileInfo(file).isFile() || !source.open(QIODevice::ReadOnly)) {
        throw Error(file.string(), "the file cannot be opened");
    }
    const QByteArrayList heading = source.readLine(kLongestHeading).trimmed().split(' ');
    if (heading.size() != 4 || heading[0] != "ParaLens" || heading[1] != kind) {
        throw damagedJobFile(file);
    }
    if (heading[2].toInt() != kJobFormat) {
        throw Error(file.string(), "another version of ParaLens wrote it",
                    "Use one version on both machines");
    }
    const QByteArray bytes = source.readAll();
    const std::string_view body(bytes.data(), bytes.size());
    std::string digest = digestOf(body);
    if (digest != heading[3].toStdString()) {
        throw damagedJobFile(file);
    }
    try {
        decode(body, content);
    } catch (const std::invalid_argument&) {
        throw damagedJobFile(file);
    }
    return digest;
}

} // namespace

Sealed sealed(const Job& job) {
    return sealedAs("job", encoded(job));
}

Sealed sealed(const Parcel& parcel) {
    return sealedAs("parcel", encoded(parcel));
}

std::string readSealed(const std::filesystem::path& file, Job& job) {
    std::string digest = readSealedAs("job", file, job);
    if (!isSound(job)) {
        throw damagedJobFile(file);
    }
    return digest;
}

std::string readSealed(const std::filesystem::path& file, Parcel& parcel) {
    return readSealedAs("parcel", file, parcel);
}

Error damagedJobFile(const std::filesystem::path& file) {
    return {file.string(), "it is damaged, or ParaLens did not write it", "Copy it again"};
}

} // namespace paralens
