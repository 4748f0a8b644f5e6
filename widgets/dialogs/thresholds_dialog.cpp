#include "widgets/dialogs/thresholds_dialog.h"

#include "widgets/items/glossary.h"
#include "widgets/style/theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

#include <cmath>

namespace paralens {

ThresholdsDialog::ThresholdsDialog(const RewriteSettings& settings, QWidget* parent)
    : QDialog(parent),
      m_form(new QFormLayout),
      m_thresholds(settings.thresholds),
      m_positives(settings.positives) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Thresholds"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close | QDialogButtonBox::RestoreDefaults);
    m_reset = buttons->button(QDialogButtonBox::RestoreDefaults);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->setVerticalSpacing(12);
    m_form->setHorizontalSpacing(14);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(theme::makeLabel(
        tr("They sift this project's stored variants. Nothing is generated again."), "muted"));
    layout->addSpacing(6);
    layout->addLayout(m_form);
    layout->addSpacing(8);
    QLabel* symbols = theme::makeParagraph(Glossary::on({Glossary::Topic::Critics}), "muted");
    symbols->setFont(theme::smallFont());
    layout->addWidget(symbols);
    layout->addWidget(buttons);

    const std::map<std::string, QString> labels{
        {"min-entailment", tr("O1: least entailment of a positive")},
        {"max-rouge-l", tr("O2 and O3: most ROUGE-L")},
        {"min-tree-distance", tr("O2: least tree distance")},
        {"max-fluency-loss", tr("Most fluency lost, in nats")},
        {"max-negative-entailment", tr("Most entailment of a negative")},
        {"max-contradiction", tr("Most contradiction of an attribute")},
        {"min-attribute-entailment", tr("Least entailment of an attribute")}};
    for (const ThresholdField& field : thresholdFields()) {
        addSlider(field.name, labels.at(field.name),
                  {field.highest / 100, 0, field.highest, CriticThresholds().*field.value},
                  m_thresholds.*field.value,
                  [this, &field](double value) { m_thresholds.*field.value = value; });
    }
    addSlider("positives", tr("Positives to keep"),
              {1, 1, kMostPositives, static_cast<double>(RewriteSettings().positives)},
              static_cast<double>(m_positives),
              [this](double value) { m_positives = static_cast<std::size_t>(value); });
    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &ThresholdsDialog::moved);
}

void ThresholdsDialog::done(int result) {
    if (m_pause.isActive()) {
        m_pause.stop();
        Q_EMIT moved();
    }
    QDialog::done(result);
}

void ThresholdsDialog::addSlider(const QString& name, const QString& label, const Scale& scale, double value,
                                 const std::function<void(double)>& set) {
    const auto notchOf = [step = scale.step](double each) {
        return static_cast<int>(std::lround(each / step));
    };
    const int decimals = scale.step < 1 ? 2 : 0;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(label);
    slider->setMinimumWidth(200);
    slider->setRange(notchOf(scale.lowest), notchOf(scale.highest));
    slider->setValue(notchOf(value));
    QLabel* figure = theme::makeLabel(QString::number(value, 'f', decimals));
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure->setFixedWidth(figure->fontMetrics().horizontalAdvance("000.00"));
    auto* row = new QHBoxLayout;
    row->addWidget(slider);
    row->addWidget(figure);
    m_form->addRow(label, row);
    connect(slider, &QSlider::valueChanged, this, [=, this](int notch) {
        // By way of the text, so that 75 notches are 0.75 exactly.
        figure->setText(QString::number(notch * scale.step, 'f', decimals));
        set(figure->text().toDouble());
        if (!m_pause.isActive()) {
            m_pause.start();
        }
    });
    connect(m_reset, &QPushButton::clicked, slider,
            [slider, usual = notchOf(scale.usual)] { slider->setValue(usual); });
}

} // namespace paralens
