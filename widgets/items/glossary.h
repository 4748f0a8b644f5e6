#pragma once

#include <QCoreApplication>

namespace paralens {

/// The paper's symbols, and ours, in the groups in which the views show them.
class Glossary {
    Q_DECLARE_TR_FUNCTIONS(Glossary)

public:
    enum class Topic { Wordings, Critics, Grounding, Retrieval, Answers, Attributes, Loss, Table };

    struct Entry {
        Topic topic;
        QString symbol;
        QString meaning;
    };
    static std::vector<Entry> entries();
    /// A line for each of the topics' entries.
    static QString on(std::initializer_list<Topic> topics);
};

} // namespace paralens
