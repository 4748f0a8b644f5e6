#include "workflows/jobs/doctor.h"

#include "domain/error.h"
#include "domain/text.h"
#include "external/shell.h"
#include "language/grammar/link_parser.h"
#include "language/grammar/wordnet.h"
#include "workflows/engine/language_engine.h"

#include <QCoreApplication>
#include <QDir>
#include <QStorageInfo>
#include <QTemporaryFile>

#include <cmath>

namespace paralens {
namespace {

constexpr const char* kLauncherVariable = "PARALENS_LAUNCHER";

Finding tried(const std::string& subject, Finding::State ifItFails,
              const std::function<std::string()>& attempt) {
    try {
        return {subject, Finding::State::Fine, attempt()};
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        return {subject, ifItFails, simplified(error.what())};
    }
}

Finding foundAt(const std::string& subject, const std::filesystem::path& place, const char* otherwise) {
    return place.empty() ? Finding{subject, Finding::State::Absent, otherwise}
                         : Finding{subject, Finding::State::Fine, place.string()};
}

Finding cudaFinding(bool isBuiltForCuda) {
    if (chooseCompute().device == Device::Cuda) {
        return {"CUDA", Finding::State::Fine, "a GPU can be used"};
    }
    return {"CUDA", Finding::State::Absent,
            isBuiltForCuda ? "this build has it, but finds no GPU with driver 580 or later"
                           : "this build is for the processor alone"};
}

std::string tryNetwork(Engine& engine, Progress& progress) {
    if (!engine.library().find(*catalogueEntry("sentences"))) {
        throw Error("The model " + inQuotes("sentences"), "it is needed to try one");
    }
    const std::string text = "a person opens the door";
    const Matrix embedding = LanguageEngine(engine, progress).embed({&text, 1});
    if (!std::isnormal(dot(embedding.row(0), embedding.row(0)))) {
        throw Error("The model " + inQuotes("sentences"), "it gives no numbers");
    }
    return "a sentence was embedded";
}

std::string tryGrammar() {
    if (!parseLinks("A person opens the door.") || wordnet::lemmaOf("doors", Tag::Noun) != "door") {
        throw Error("The dictionaries", "they do not know a plain sentence");
    }
    return "link-grammar and WordNet read a sentence";
}

std::string tryTemporaryFolder() {
    const std::string folder = QDir::tempPath().toStdString();
    if (!QTemporaryFile().open()) {
        throw Error(folder, "it cannot be written", "Set TMPDIR to a folder on this machine's own disk");
    }
    const QStorageInfo disk(QDir::tempPath());
    return disk.isValid() ? concat(folder, ", with ", disk.bytesAvailable() / 1'000'000'000, " GB free")
                          : folder;
}

} // namespace

std::vector<Finding> examineMachine(Engine& engine, bool isBuiltForCuda, Progress& progress) {
    using enum Finding::State;
    const Compute& compute = engine.compute();
    std::vector<Finding> findings{
        {"program", Fine, ownProgram().string()},
        {"device", Fine,
         concat(compute.deviceName(), ", in ", compute.precisionName(), "; threads: ", threadBudget())},
        cudaFinding(isBuiltForCuda),
        tried("NVIDIA driver", Absent, [&] {
            return simplified(outputOf(
                {"nvidia-smi", "--query-gpu=name,driver_version,memory.total", "--format=csv,noheader"},
                progress));
        })};
    for (const CatalogueEntry& entry : modelCatalogue()) {
        findings.push_back(
            foundAt("model " + entry.name, engine.library().find(entry).value_or(""), "not fetched"));
    }
    const bool canTry = engine.library().find(*catalogueEntry("sentences")).has_value();
    findings.insert(
        findings.end(),
        {tried("networks", canTry ? Broken : Absent, [&] { return tryNetwork(engine, progress); }),
         tried("grammar", Broken, tryGrammar), tried("temporary folder", Broken, tryTemporaryFolder),
         foundAt("sbatch", programNamed("sbatch"), "not on PATH"),
         foundAt("ssh", programNamed("ssh"), "not on PATH")});
    return findings;
}

std::filesystem::path ownProgram() {
    return qEnvironmentVariable(kLauncherVariable, QCoreApplication::applicationFilePath()).toStdString();
}

bool runsFromArchive() {
    return qEnvironmentVariableIsSet(kLauncherVariable);
}

} // namespace paralens
