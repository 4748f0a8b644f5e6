#include "workflows/rewrite_setup.h"

#include "domain/error.h"
#include "domain/random.h"
#include "domain/text.h"
#include "files/files.h"
#include "files/folders.h"
#include "language/generators/prompt.h"
#include "net/chat_client.h"

#include <QSettings>

namespace paralens {
namespace {

constexpr std::size_t kPromptExamples = 8;
constexpr std::size_t kLongestExampleBytes = 300;

/// This user's endpoint for the project.
std::unique_ptr<QSettings> endpointRecordOf(Workspace& workspace) {
    auto record = std::make_unique<QSettings>(QString::fromStdString(configFolder() / "endpoints.ini"),
                                              QSettings::IniFormat);
    record->beginGroup(QString::fromStdString(digestOf(workspace.project().folder().string())));
    return record;
}

} // namespace

RewriteSetup rewriteSetupOf(Workspace& workspace) {
    RewriteSetup setup{RewriteSettings::fromJson(workspace.project().rewriteSettings())};
    if (setup.settings.chatModel.empty()) {
        return setup;
    }
    if (const auto record = endpointRecordOf(workspace);
        record->value("model").toString().toStdString() == setup.settings.chatModel) {
        setup.endpointUrl = record->value("url").toString().toStdString();
        setup.parallelRequests = record->value("parallel", setup.parallelRequests).toInt();
        setup.timeoutSeconds = record->value("timeout", setup.timeoutSeconds).toDouble();
    }
    return setup;
}

RewriteSetup checked(RewriteSetup setup) {
    RewriteSettings& settings = setup.settings;
    settings.check();
    if (!setup.endpointUrl.empty()) {
        checkEndpointUrl(setup.endpointUrl);
        if (settings.chatModel.empty()) {
            throw Error("The endpoint", "no model is named", "Name one that it serves");
        }
    }
    if (catalogueEntry(settings.languageModel) != nullptr) {
        settings.languageModelIdentity.clear();
    } else if (settings.languageModelIdentity.empty() ||
               std::filesystem::is_directory(settings.languageModel)) {
        settings.languageModel = std::filesystem::weakly_canonical(settings.languageModel).string();
        settings.languageModelIdentity = weightsIdentity(settings.languageModel);
    }
    return setup;
}

void saveRewriteSetup(Workspace& workspace, const RewriteSetup& setup) {
    workspace.project().setRewriteSettings(checked(setup).settings.toJson());
    const auto record = endpointRecordOf(workspace);
    if (!setup.endpointUrl.empty()) {
        record->setValue("url", QString::fromStdString(setup.endpointUrl));
        record->setValue("model", QString::fromStdString(setup.settings.chatModel));
        record->setValue("parallel", setup.parallelRequests);
        record->setValue("timeout", setup.timeoutSeconds);
    } else if (record->contains("url")) {
        record->remove("");
    }
}

std::string promptFromTrainingVariants(Workspace& workspace) {
    auto examples = workspace.project().trainingParaphrases();
    std::erase_if(examples, [](const auto& pair) {
        const std::string both = pair.first + pair.second;
        return both.size() > kLongestExampleBytes || both.find('{') != std::string::npos;
    });
    if (examples.empty()) {
        throw Error("Examples for the prompt", "no query of the training split has a positive from outside",
                    "Import or type some first");
    }
    Random(0).shuffle(examples);
    examples.resize(std::min(examples.size(), kPromptExamples));
    return structurePromptWith(examples);
}

} // namespace paralens
