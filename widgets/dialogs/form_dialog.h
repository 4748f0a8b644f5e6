#pragma once

#include <QDialog>

#include <filesystem>
#include <functional>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLineEdit;

namespace paralens {

/// A line for a path, and a button that browses for one or more.
class PathField : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Folder, Files, FilesOrFolder, NewFile };

    PathField(Kind kind, const QString& name, const QString& hint);

    std::vector<std::filesystem::path> paths() const;
    /// Empty if there is none.
    std::filesystem::path path() const;
    void setPaths(const std::vector<std::filesystem::path>& paths);

Q_SIGNALS:
    void changed();

private:
    QLineEdit* m_line;
    std::vector<std::filesystem::path> m_chosen; ///< until the line is typed in
};

/// A form whose one button is enabled once the form is complete. It deletes itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& action, QWidget* parent);

    void setVisible(bool visible) override;

protected:
    virtual bool isComplete() const = 0;

    QFormLayout* form() const { return m_form; }
    PathField* addPath(const QString& label, PathField::Kind kind, const QString& hint);
    QLineEdit* addLine(const QString& label, const QString& hint);
    /// Each choice is a text, and the value that `chosenIn` gives for it.
    QComboBox* addChoice(const QString& label, const QList<std::pair<QString, QString>>& choices);
    QWidget* addHelp(const QString& text);
    void revalidate();

private:
    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
    QPushButton* m_accept;
};

std::string chosenIn(const QComboBox* box);
std::string typedIn(const QLineEdit* line);

} // namespace paralens
