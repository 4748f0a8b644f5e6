#include "language/generators/prompt.h"

#include "domain/error.h"
#include "domain/random.h"
#include "domain/text.h"
#include "language/grammar/spelling.h"
#include "resources/resources.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr std::array kPromptNames{"word-step",       "structure-step",       "attributes",
                                  "paper-word-step", "paper-structure-step", "paraphrase",
                                  "translate"};
constexpr std::size_t kLongestPromptBytes = 8000;

} // namespace

std::span<const char* const> promptNames() {
    return kPromptNames;
}

std::string promptText(const std::string& name, const RewriteSettings& settings) {
    if (std::ranges::find(kPromptNames, name) == kPromptNames.end()) {
        throw Error("The prompt " + inQuotes(name), "there is none of that name",
                    "Choose from " + joined({kPromptNames.begin(), kPromptNames.end()}, ", "));
    }
    const auto edited = settings.editedPrompts.find(name);
    return edited != settings.editedPrompts.end() ? edited->second : resourceText("prompts/" + name + ".txt");
}

std::uint64_t hashOfPrompts(const RewriteSettings& settings) {
    std::uint64_t hash = 0;
    for (const char* name : kPromptNames) {
        hash = stableHash(promptText(name, settings), hash);
    }
    return hash;
}

void checkPrompt(const std::string& name, const std::string& text) {
    promptText(name, {});
    if (text.find("{text}") == std::string::npos) {
        throw Error("The prompt " + inQuotes(name), "it has no {text}",
                    "Put that where the sentence belongs");
    }
    if (text.size() > kLongestPromptBytes) {
        throw Error("The prompt " + inQuotes(name),
                    concat("it is longer than ", kLongestPromptBytes, " bytes"));
    }
}

std::string structurePromptWith(std::span<const std::pair<std::string, std::string>> examples) {
    const std::string builtIn = promptText("structure-step", {});
    std::string prompt = builtIn.substr(0, builtIn.find("Text:"));
    for (const auto& [original, rewrite] : examples) {
        prompt += "Text: " + asSentence(simplified(original)) +
                  "\nRewrite: " + asSentence(simplified(rewrite)) + "\n\n";
    }
    return prompt + builtIn.substr(builtIn.rfind("Text:"));
}

PromptTemplate::PromptTemplate(const std::string& name, const RewriteSettings& settings) : m_label(name) {
    std::string whole = promptText(name, settings);
    if (settings.editedPrompts.contains(name)) {
        m_label += concat(" (edited, ", std::hex, stableHash(whole) >> 32, ')');
    }
    whole.erase(whole.find_last_not_of(" \t\r\n") + 1);
    // The space belongs to the token after it.
    const std::size_t space = whole.find_last_of(" \n", whole.find('{'));
    const std::size_t cut = space == std::string::npos ? 0 : space;
    m_prefix = whole.substr(0, cut);
    m_rest = whole.substr(cut);
}

std::string PromptTemplate::filled(const std::map<std::string, std::string>& values) const {
    std::string text;
    for (std::size_t at = 0; at < m_rest.size(); ++at) {
        const std::size_t close = m_rest[at] == '{' ? m_rest.find('}', at) : std::string::npos;
        const auto value =
            close != std::string::npos ? values.find(m_rest.substr(at + 1, close - at - 1)) : values.end();
        text += value != values.end() ? value->second : std::string(1, m_rest[at]);
        at = value != values.end() ? close : at;
    }
    return text;
}

} // namespace paralens
