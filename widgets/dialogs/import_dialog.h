#pragma once

#include "workflows/import.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace paralens {

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ImportDialog(const std::filesystem::path& projectFolder, QWidget* parent = nullptr);

    ImportRequest request() const;
    std::filesystem::path projectFolder() const;

private:
    QLineEdit* addPathRow(const QString& label, const QString& hint, const std::function<QString()>& browse);

    QFormLayout* m_form;
    QLineEdit* m_videos;
    QLineEdit* m_queries;
    QComboBox* m_split;
    QLineEdit* m_project;
};

} // namespace paralens
