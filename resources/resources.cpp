#include "resources/resources.h"

#include <QResource>

namespace paralens {

std::string resourceText(const std::string& relativePath) {
    const QResource resource(":/" + QString::fromStdString(relativePath));
    if (!resource.isValid()) {
        qFatal("The resource %s was not built in.", relativePath.c_str());
    }
    return resource.uncompressedData().toStdString();
}

} // namespace paralens
