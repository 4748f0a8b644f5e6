#pragma once

#include "language/settings.h"

#include <QDialog>
#include <QTimer>

class QFormLayout;

namespace paralens {

/// A slider for each critic's threshold. It stays open beside the window, which follows it as it moves.
class ThresholdsDialog : public QDialog {
    Q_OBJECT

public:
    ThresholdsDialog(const RewriteSettings& settings, QWidget* parent);

    const CriticThresholds& thresholds() const { return m_thresholds; }
    std::size_t positives() const { return m_positives; }

    void done(int result) override;

Q_SIGNALS:
    /// Once for a quick run of movements.
    void moved();

private:
    struct Scale {
        double step;
        double lowest;
        double highest;
        double usual;
    };
    void addSlider(const QString& name, const QString& label, const Scale& scale, double value,
                   const std::function<void(double)>& set);

    QFormLayout* m_form;
    QPushButton* m_reset;
    CriticThresholds m_thresholds;
    std::size_t m_positives;
    QTimer m_pause;
};

} // namespace paralens
