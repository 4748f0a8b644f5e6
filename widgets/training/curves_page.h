#pragma once

#include "workflows/training/curves.h"

#include <QWidget>

class QComboBox;

namespace paralens {

class CurvePlot;

/// One model's validation by epoch for each recipe, and one recipe's losses by component.
class CurvesPage : public QWidget {
    Q_OBJECT

public:
    explicit CurvesPage(QWidget* parent = nullptr);

    /// `metric` names what validation measures.
    void showModel(const Curves& curves, const std::string& model, const QString& metric);
    /// Shows this recipe's losses, unless the user has picked one.
    void follow(const std::string& recipe);
    void exportTo(const std::filesystem::path& folder);

private:
    void showLosses();

    Curves m_curves;
    std::string m_model;
    bool m_isPicked = false;
    CurvePlot* m_validation;
    CurvePlot* m_losses;
    QComboBox* m_recipe;
};

} // namespace paralens
