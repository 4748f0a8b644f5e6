#pragma once

#include "domain/query.h"
#include "workflows/training/experiment.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace paralens {

struct ProjectStatus;

/// The models, recipes, generators and seeds of one grid.
class GridForm : public QWidget {
    Q_OBJECT

public:
    /// `task` is that of the project's training queries. The reduced model for it starts out ticked.
    GridForm(const ProjectStatus& status, std::optional<Task> task, std::uint64_t firstSeed,
             QWidget* parent = nullptr);

    /// Throws if a setting is malformed, or is none of the ticked models'.
    Grid grid() const;
    bool isComplete() const;

Q_SIGNALS:
    void changed();

private:
    QListWidget* addList(const QString& title, int stretch);
    void addModels(const ProjectStatus& status, std::optional<Task> task);

    std::uint64_t m_firstSeed;
    QListWidget* m_models = nullptr;
    QListWidget* m_recipes = nullptr;
    QListWidget* m_generators = nullptr;
    QComboBox* m_features;
    QComboBox* m_text;
    QSpinBox* m_seeds;
    QLineEdit* m_settings;
    QCheckBox* m_approved;
};

} // namespace paralens
