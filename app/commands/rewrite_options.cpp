#include "app/commands/rewrite_options.h"

#include "domain/error.h"
#include "domain/text.h"
#include "language/generators/prompt.h"

#include <fstream>

namespace paralens {

RewriteOptions::RewriteOptions(CLI::App& app)
    : m_group(app.add_option_group("Settings", "A project remembers these")) {
    std::vector<std::string> names;
    std::ranges::transform(presets(), std::back_inserter(names), &Preset::name);
    m_group->add_option("--preset", m_preset, "Who writes the positives and who judges them")
        ->check(CLI::IsMember(names));
    m_group->add_option("--positives", m_positives, "How many to keep; 4 at first")
        ->check(CLI::Range(std::size_t{1}, kMostPositives));
    for (const ThresholdField& field : thresholdFields()) {
        m_group
            ->add_option(concat("--", field.name), m_thresholds[field.name],
                         concat(field.summary, "; ", CriticThresholds().*field.value, " at first"))
            ->check(CLI::Range(0.0, field.highest));
    }
    CLI::Option* local =
        m_group->add_option("--language-model", m_languageModel,
                            "A Llama or Qwen2 checkpoint: a name from \"models\", or a folder");
    CLI::Option* url = m_group->add_option(
        "--endpoint", m_endpointUrl,
        "An OpenAI-compatible server to use instead; its key is read from PARALENS_API_KEY");
    url->excludes(local);
    m_group->add_option("--chat-model", m_chatModel, "The name of that server's model")->excludes(local);
    m_group->add_option("--parallel", m_parallelRequests, "Requests at once; 4 at first")
        ->check(CLI::Range(1, kMostParallelRequests));
    m_group->add_option("--timeout", m_timeoutSeconds, "Seconds to wait for a reply; 60 at first")
        ->check(CLI::Range(0.1, 3600.0));
    m_group
        ->add_option(
            "--prompt", m_promptFiles,
            "A file to use for one of: " + joined({promptNames().begin(), promptNames().end()}, ", "))
        ->type_name("NAME FILE")
        ->allow_extra_args(false);
    m_group->add_flag("--examples", m_takesExamples,
                      "Take the structure step's examples from the training split's outside variants");
    m_group->add_flag("--reset", m_resets, "Start from the default settings");
}

RewriteSetup RewriteOptions::appliedTo(Workspace& workspace) const {
    RewriteSetup setup = m_resets ? RewriteSetup() : rewriteSetupOf(workspace);
    RewriteSettings& settings = setup.settings;
    settings.preset = m_preset.value_or(settings.preset);
    settings.positives = m_positives.value_or(settings.positives);
    for (const ThresholdField& field : thresholdFields()) {
        settings.thresholds.*field.value =
            m_thresholds.at(field.name).value_or(settings.thresholds.*field.value);
    }
    if (m_languageModel) {
        settings.languageModel = *m_languageModel;
        settings.languageModelIdentity.clear();
        settings.chatModel.clear();
        setup.endpointUrl.clear();
    }
    setup.endpointUrl = m_endpointUrl.value_or(setup.endpointUrl);
    settings.chatModel = m_chatModel.value_or(settings.chatModel);
    setup.parallelRequests = m_parallelRequests.value_or(setup.parallelRequests);
    setup.timeoutSeconds = m_timeoutSeconds.value_or(setup.timeoutSeconds);
    if (m_takesExamples) {
        settings.editedPrompts["structure-step"] = promptFromTrainingVariants(workspace);
    }
    for (const auto& [name, file] : m_promptFiles) {
        std::ifstream stream(file);
        if (!std::filesystem::is_regular_file(file) || !stream) {
            throw Error(file, "it cannot be read");
        }
        settings.editedPrompts[name] = std::string(std::istreambuf_iterator<char>(stream), {});
    }
    return setup;
}

} // namespace paralens
