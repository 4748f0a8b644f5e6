#pragma once

#include "reports/detail/drawing.h"
#include "reports/detail/phrases.h"

#include <QRectF>

namespace paralens::reports {

inline constexpr QColor kFaintInk(0x55, 0x55, 0x55);

/// A row's sign. Shapes tell rows apart, and a blind row's is hollow, so that colour is never the only cue.
void drawMarker(Drawing& drawing, const RobustnessTable& table, std::size_t row, QPointF centre);

/// Every row's estimate and interval in each column, against one vertical axis.
void drawEstimates(Drawing& drawing, const RobustnessTable& table, const std::vector<Column>& columns,
                   const QRectF& area);

/// One line for each difference, against one horizontal axis. Returns the height taken, and ignores the
/// area's.
double drawDifferences(Drawing& drawing, const std::vector<Difference>& differences, const QRectF& area);

} // namespace paralens::reports
