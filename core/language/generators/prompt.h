#pragma once

#include <string>

namespace paralens {

/// A file under resources/prompts: examples that all requests share, then a part with {text} and perhaps
/// {word}.
class PromptTemplate {
public:
    explicit PromptTemplate(const std::string& fileName);

    const std::string& sharedPrefix() const { return m_prefix; }
    std::string filled(const std::string& text, const std::string& word = {}) const;

private:
    std::string m_prefix;
    std::string m_rest;
};

} // namespace paralens
