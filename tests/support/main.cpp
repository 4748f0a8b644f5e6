#include "support/registry.h"

#include <QApplication>
#include <QTest>

#include <clocale>
#include <map>

namespace paralens::test {
namespace {

std::map<QString, TestFactory>& registry() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, TestFactory factory) noexcept {
    return registry().emplace(name, factory).second;
}

} // namespace paralens::test

/// Usage: PROGRAM NAME [Qt Test's own arguments]
int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QStringList arguments = QApplication::arguments();
    const auto found = paralens::test::registry().find(arguments.value(1));
    if (found == paralens::test::registry().end()) {
        for (const auto& entry : paralens::test::registry()) {
            qInfo("%s", qPrintable(entry.first));
        }
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(found->second().get(), arguments);
}
