#pragma once

#include "domain/json.h"

#include <QCoreApplication>
#include <QFloat16> // QCOMPARE's overloads make the JSON type ask about it
#include <QProcess>

#include <algorithm>

namespace paralens::test {

struct Finished {
    int status;
    QByteArray output;
    QByteArray errors;
};

inline Finished runProgram(const std::vector<std::string>& arguments) {
    QStringList list;
    std::ranges::transform(arguments, std::back_inserter(list), QString::fromStdString);
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/" PARALENS_PROGRAM, list);
    process.waitForFinished(600'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

inline nlohmann::json runJson(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const Finished finished = runProgram(arguments);
    if (finished.status != 0) {
        qWarning("%s", finished.errors.constData());
    }
    return nlohmann::json::parse(finished.output.toStdString());
}

} // namespace paralens::test
