#include "support/real_models.h"

#include <QDir>

namespace paralens::test {

std::filesystem::path modelsFolder() {
    const QString cache = qEnvironmentVariable("XDG_CACHE_HOME", QDir::homePath() + "/.cache");
    return qEnvironmentVariable("PARALENS_MODELS", cache + "/paralens/models").toStdString();
}

} // namespace paralens::test
