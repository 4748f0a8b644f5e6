#include "widgets/views/answers_view.h"

#include "widgets/items/glossary.h"
#include "widgets/items/tables.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>

namespace paralens {

AnswersView::AnswersView(ProbeState& state, QWidget* parent)
    : Card(tr("Answers"), parent),
      m_state(state),
      m_options(theme::makeParagraph()),
      m_table(new TableView(state, tr("Option scores"))) {
    m_options->setFont(theme::tableFont());
    m_table->horizontalHeader()->setMinimumSectionSize(theme::px(46));
    body()->addWidget(m_options);
    body()->addWidget(m_table, 1);
    setFocusProxy(m_table);
    addHelp(Glossary::on({Glossary::Topic::Answers, Glossary::Topic::Wordings}));
    connect(&state, &ProbeState::wordingsChanged, this, &AnswersView::showResult);
    showResult();
}

void AnswersView::showResult() {
    m_table->setContents(Tables::answers(m_state), 1, 1);
    const ProbeResult* result = m_state.result();
    if (result == nullptr || !result->query.isQuestion()) {
        showAdvice(result == nullptr ? m_state.advice() : tr("This query is no question."));
        return;
    }
    QStringList options;
    for (int option = 0; option < std::ssize(result->query.options); ++option) {
        options += tr("%1: %2")
                       .arg(Tables::optionName(result->query, option),
                            QString::fromStdString(result->query.options[option]))
                       .replace(' ', QChar::Nbsp);
    }
    m_options->setText(options.join("     "));
    showContent(tr("each option's share; ▸ is the model's answer"));
}

} // namespace paralens
