#include "widgets/dialogs/form_dialog.h"

#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace paralens {

PathField::PathField(Kind kind, const QString& name, const QString& hint) : m_line(new QLineEdit) {
    m_line->setPlaceholderText(hint);
    m_line->setAccessibleName(name);
    setFocusProxy(m_line);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(m_line);
    const auto addButton = [&](const QString& text, const std::function<QStringList()>& browse) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, browse] {
            std::vector<std::filesystem::path> chosen;
            for (const QString& path : browse()) {
                chosen.emplace_back(path.toStdString());
            }
            if (!chosen.empty() && !chosen.front().empty()) {
                setPaths(chosen);
            }
        });
    };
    if (kind == Kind::Files || kind == Kind::FilesOrFolder) {
        addButton(tr("Files…"), [this] { return QFileDialog::getOpenFileNames(this); });
    }
    if (kind == Kind::Folder || kind == Kind::FilesOrFolder) {
        addButton(tr("Folder…"), [this] { return QStringList(QFileDialog::getExistingDirectory(this)); });
    }
    if (kind == Kind::NewFile) {
        addButton(tr("File…"), [this] { return QStringList(QFileDialog::getSaveFileName(this)); });
    }
    connect(m_line, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_chosen.assign(text.isEmpty() ? 0 : 1,
                        (text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text).toStdString());
        Q_EMIT changed();
    });
}

std::vector<std::filesystem::path> PathField::paths() const {
    return m_chosen;
}

std::filesystem::path PathField::path() const {
    return m_chosen.empty() ? std::filesystem::path() : m_chosen.front();
}

void PathField::setPaths(const std::vector<std::filesystem::path>& paths) {
    QStringList shown;
    for (const std::filesystem::path& path : paths) {
        shown += QString::fromStdString((paths.size() > 1 ? path.filename() : path).string());
    }
    {
        const QSignalBlocker blocker(m_line);
        m_line->setText(shown.join("; "));
    }
    m_chosen = paths;
    Q_EMIT changed();
}

FormDialog::FormDialog(const QString& title, const QString& action, QWidget* parent)
    : QDialog(parent),
      m_form(new QFormLayout),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel, this)),
      m_accept(m_buttons->addButton(action, QDialogButtonBox::AcceptRole)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_form->setVerticalSpacing(10);
    m_form->setHorizontalSpacing(14);
    m_buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_accept->setProperty("primary", true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->addStrut(680);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(m_form);
    layout->addSpacing(8);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::setVisible(bool visible) {
    if (visible) {
        revalidate();
        // The buttons were made before the fields, and would otherwise take the focus before them.
        m_buttons->setParent(nullptr);
        layout()->addWidget(m_buttons);
        m_accept->setDefault(true);
    }
    QDialog::setVisible(visible);
}

void FormDialog::revalidate() {
    m_accept->setEnabled(isComplete());
}

PathField* FormDialog::addPath(const QString& label, PathField::Kind kind, const QString& hint) {
    auto* field = new PathField(kind, label, hint);
    m_form->addRow(label, field);
    connect(field, &PathField::changed, this, &FormDialog::revalidate);
    return field;
}

QLineEdit* FormDialog::addLine(const QString& label, const QString& hint) {
    auto* line = new QLineEdit;
    line->setPlaceholderText(hint);
    line->setAccessibleName(label);
    m_form->addRow(label, line);
    connect(line, &QLineEdit::textChanged, this, &FormDialog::revalidate);
    return line;
}

QComboBox* FormDialog::addChoice(const QString& label, const QList<std::pair<QString, QString>>& choices) {
    auto* box = new QComboBox;
    box->setAccessibleName(label);
    for (const auto& [text, value] : choices) {
        box->addItem(text, value);
    }
    m_form->addRow(label, box);
    return box;
}

QWidget* FormDialog::addHelp(const QString& text) {
    QLabel* label = theme::makeLabel(text, "muted");
    label->setWordWrap(true);
    m_form->addRow(label);
    return label;
}

std::string chosenIn(const QComboBox* box) {
    return box->currentData().toString().toStdString();
}

std::string typedIn(const QLineEdit* line) {
    return line->text().simplified().toStdString();
}

} // namespace paralens
