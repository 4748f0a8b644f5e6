#pragma once

#include "widgets/state/workbench.h"

#include <QWidget>

class QComboBox;

namespace paralens {

/// The two models that the views compare: ours, imported predictions, or workers.
class ModelPicker : public QWidget {
    Q_OBJECT

public:
    explicit ModelPicker(Workbench& workbench, QWidget* parent = nullptr);

    /// What it is, and what it was trained on.
    static QString describe(const ResolvedModel& model);

private:
    void showModels();
    void pick();

    Workbench& m_workbench;
    QComboBox* m_base;
    QComboBox* m_enhanced;
    std::vector<ModelName> m_names;
    QStringList m_descriptions;
};

} // namespace paralens
