#pragma once

#include "metrics/robustness_table.h"

#include <string>

namespace paralens {

enum class FigureFormat { Svg, Pdf };

/// The file's bytes. Needs a QGuiApplication, and the offscreen one will do. Any thread may call it.
std::string robustnessFigure(const RobustnessTable& table, FigureFormat format);

} // namespace paralens
