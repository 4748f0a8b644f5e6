#pragma once

#include "widgets/state/probe_state.h"

#include <QWidget>

class QLabel;

namespace paralens {

/// What is being compared: whether it is live, cached or imported, against which truth, and what the models
/// have seen.
class CaseCaption : public QWidget {
    Q_OBJECT

public:
    explicit CaseCaption(const ProbeState& state, QWidget* parent = nullptr);

private:
    void refresh();
    void showSource(const ProbeResult& result);
    static QString contextOf(const ProbeResult& result);

    const ProbeState& m_state;
    QLabel* m_source;
    QLabel* m_context;
    QLabel* m_caveats;
};

} // namespace paralens
