#include "widgets/dialogs/import_dialog.h"

#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace paralens {

ImportDialog::ImportDialog(const std::filesystem::path& projectFolder, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout(this)), m_split(new QComboBox) {
    setWindowTitle(tr("Import"));
    setMinimumWidth(620);
    m_form->setContentsMargins(18, 18, 18, 14);
    m_form->setVerticalSpacing(10);
    m_videos = addPathRow(tr("Videos"), tr("A folder of videos; they stay where they are"),
                          [this] { return QFileDialog::getExistingDirectory(this); });
    m_queries = addPathRow(tr("Queries"), tr("A CSV or Charades-STA file (optional)"),
                           [this] { return QFileDialog::getOpenFileName(this); });
    QLabel* help = theme::makeLabel(
        tr("A CSV needs the columns video and text; start and end give a true span."), "muted");
    m_form->addRow({}, help);
    m_split->addItem(tr("As the file or its name says; otherwise train"), QString());
    for (const char* name : {"train", "val", "test"}) {
        m_split->addItem(name, QString(name));
    }
    m_form->addRow(tr("Split"), m_split);
    m_project = addPathRow(tr("Project"), tr("A new or existing project folder"),
                           [this] { return QFileDialog::getExistingDirectory(this); });
    m_project->setText(QString::fromStdString(projectFolder.string()));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    accept->setProperty("primary", true);
    accept->setDefault(true);
    accept->setEnabled(false);
    m_form->addRow(buttons);
    for (QLineEdit* field : {m_videos, m_queries, m_project}) {
        connect(field, &QLineEdit::textChanged, this, [this, accept] {
            accept->setEnabled(!m_project->text().isEmpty() &&
                               !(m_videos->text() + m_queries->text()).isEmpty());
        });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* ImportDialog::addPathRow(const QString& label, const QString& hint,
                                    const std::function<QString()>& browse) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(hint);
    field->setAccessibleName(label);
    auto* button = new QPushButton(tr("Browse…"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [field, browse] {
        if (const QString path = browse(); !path.isEmpty()) {
            field->setText(path);
        }
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(field);
    row->addWidget(button);
    m_form->addRow(label, row);
    return field;
}

ImportRequest ImportDialog::request() const {
    const auto pathsIn = [](const QLineEdit* field) {
        return std::vector<std::filesystem::path>(field->text().isEmpty() ? 0 : 1,
                                                  field->text().toStdString());
    };
    return {pathsIn(m_videos), pathsIn(m_queries), m_split->currentData().toString().toStdString()};
}

std::filesystem::path ImportDialog::projectFolder() const {
    return m_project->text().toStdString();
}

} // namespace paralens
