#pragma once

#include "workflows/probe_result.h"

#include <QColor>
#include <QObject>

namespace paralens {

/// The result that all views show, and the one variant that is selected in all of them.
class ProbeState : public QObject {
    Q_OBJECT

public:
    explicit ProbeState(QObject* parent = nullptr);

    /// Null while there is none; advice() then says why.
    const ProbeResult* result() const { return m_result.get(); }
    const QString& advice() const { return m_advice; }
    void setResult(std::shared_ptr<const ProbeResult> result);
    void clear(const QString& advice);

    /// An index among the result's variants.
    int selected() const { return m_selected; }
    void select(int variant);

    /// The variants that get a lane and a rank: the original, the positives and the original's negatives.
    /// A negative in a positive's form is among them while it is selected, or when all are asked for.
    const std::vector<int>& wordings() const { return m_wordings; }
    void setShowsAllNegatives(bool all);
    /// Narrows all views to the original, the selected wording, and those that hold the text.
    void setFilter(const QString& text);
    bool passesFilter(int variant) const;

    /// A short name that is the same in every view: Q, P1, N1, and N1·P2 for N1 in the form of P2.
    QString tagOf(int variant) const { return m_tags.value(variant); }
    QString textOf(int variant) const;
    QColor colourOf(int variant) const;
    static QString componentName(Component component);

Q_SIGNALS:
    void resultChanged();
    void wordingsChanged();
    void selectionChanged();

private:
    void announce();
    bool updateWordings();

    std::shared_ptr<const ProbeResult> m_result;
    QString m_advice;
    int m_selected = 0;
    bool m_showsAllNegatives = false;
    QString m_filter;
    std::vector<int> m_wordings;
    QStringList m_tags;
};

} // namespace paralens
