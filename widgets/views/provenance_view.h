#pragma once

#include "widgets/state/probe_state.h"

#include <QTextBrowser>

namespace paralens {

/// What ran for the case that is shown, and where that departs from the paper.
class ProvenanceView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ProvenanceView(const ProbeState& state, QWidget* parent = nullptr);

    void setCredits(const std::string& credits);

private:
    void refresh();

    const ProbeState& m_state;
    QString m_credits;
};

} // namespace paralens
