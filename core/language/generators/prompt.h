#pragma once

#include "language/settings.h"

namespace paralens {

/// The files under resources/prompts, without their ending.
std::span<const char* const> promptNames();
/// As the user has edited it, or else as built in.
std::string promptText(const std::string& name, const RewriteSettings& settings);
std::uint64_t hashOfPrompts(const RewriteSettings& settings);
/// Throws unless `text` can serve as the prompt of that name.
void checkPrompt(const std::string& name, const std::string& text);

/// The structure step's prompt, with these originals and rewrites as its examples.
std::string structurePromptWith(std::span<const std::pair<std::string, std::string>> examples);

/// A prompt in two parts: what all requests share, and the rest, from the first {placeholder} on.
class PromptTemplate {
public:
    PromptTemplate(const std::string& name, const RewriteSettings& settings);

    /// Its name, and a mark if it is edited.
    const std::string& label() const { return m_label; }
    const std::string& sharedPrefix() const { return m_prefix; }
    std::string filled(const std::map<std::string, std::string>& values) const;

private:
    std::string m_label;
    std::string m_prefix;
    std::string m_rest;
};

} // namespace paralens
