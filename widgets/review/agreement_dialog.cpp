#include "widgets/review/agreement_dialog.h"

#include "widgets/review/agreement_tables.h"
#include "widgets/style/card.h"
#include "widgets/style/theme.h"
#include "widgets/views/plain_table.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace paralens {
namespace {

class AgreementCard : public Card {
public:
    AgreementCard(const QString& title, const QString& subtitle, ResultTable::Contents contents,
                  const QString& ifEmpty)
        : Card(title) {
        auto* model = new ResultTable(this);
        model->setContents(std::move(contents));
        QTableView* view = plainTable(model, title);
        view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        view->horizontalHeader()->setMinimumSectionSize(70);
        body()->addWidget(view);
        model->rowCount() > 0 ? showContent(subtitle) : showAdvice(ifEmpty);
    }
};

} // namespace

AgreementDialog::AgreementDialog(const AgreementReport& report, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Agreement"));
    QLabel* headline = theme::makeLabel(AgreementTables::headline(report), "heading");
    QLabel* explanation = theme::makeLabel(AgreementTables::explanation(report), "muted");
    headline->setObjectName("headline");
    explanation->setObjectName("explanation");
    explanation->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* settle = buttons->addButton(tr("Settle the disputes"), QDialogButtonBox::AcceptRole);
    settle->setProperty("primary", true);
    settle->setEnabled(report.standings.at(Standing::Disputed) > 0);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 16, 18, 14);
    grid->setSpacing(10);
    grid->addWidget(headline, 0, 0, 1, 2);
    grid->addWidget(explanation, 1, 0, 1, 2);
    const QString unsettled = tr("No item is settled yet.");
    grid->addWidget(new AgreementCard(tr("Reviewers"), {}, AgreementTables::reviewers(report),
                                      tr("Nobody has voted yet.")),
                    2, 0);
    grid->addWidget(
        new AgreementCard(tr("Pairs"), tr("on the items that both voted on"), AgreementTables::pairs(report),
                          tr("No two reviewers share an item yet.")),
        2, 1);
    grid->addWidget(new AgreementCard(tr("Generators"), tr("without the audit"),
                                      AgreementTables::generators(report), unsettled),
                    3, 0);
    grid->addWidget(new AgreementCard(tr("Critics"), tr("where a critic rejected, and where it kept"),
                                      AgreementTables::critics(report), unsettled),
                    3, 1);
    grid->addWidget(buttons, 4, 0, 1, 2);
    grid->setColumnStretch(0, 44);
    grid->setColumnStretch(1, 56);
    grid->setRowStretch(2, 34);
    grid->setRowStretch(3, 66);
    resize(1020, 640);
}

} // namespace paralens
