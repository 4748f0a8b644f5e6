#include "language/generators/prompt.h"

#include "resources/resources.h"

#include <QString>

namespace paralens {

PromptTemplate::PromptTemplate(const std::string& fileName) {
    const QString whole = QString::fromStdString(resourceText("prompts/" + fileName)).trimmed();
    // The space belongs to the token after it.
    const qsizetype cut = whole.indexOf(" {text}");
    m_prefix = whole.first(cut).toStdString();
    m_rest = whole.sliced(cut + QStringView(u" {text}").size()).toStdString();
}

std::string PromptTemplate::filled(const std::string& text, const std::string& word) const {
    return " " + text +
           QString::fromStdString(m_rest).replace("{word}", QString::fromStdString(word)).toStdString();
}

} // namespace paralens
