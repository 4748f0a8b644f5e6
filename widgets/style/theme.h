#pragma once

#include <QColor>
#include <QFont>

class QLabel;

namespace paralens::theme {

inline constexpr QColor kWindow{0x14, 0x17, 0x1c};
inline constexpr QColor kCard{0x1c, 0x20, 0x27};
inline constexpr QColor kRaised{0x26, 0x2b, 0x34};
inline constexpr QColor kBorder{0x31, 0x38, 0x44};
inline constexpr QColor kSelection{0x2c, 0x38, 0x4b};
inline constexpr QColor kText{0xe6, 0xe9, 0xef};
inline constexpr QColor kMuted{0x97, 0xa1, 0xb0};
inline constexpr QColor kBase{0x5a, 0xa9, 0xff};
inline constexpr QColor kEnhanced{0xff, 0xb4, 0x54};
inline constexpr QColor kTruth{0x5f, 0xd3, 0xa0};
inline constexpr QColor kNegative{0xff, 0x85, 0x94};

void apply();

QColor faded(QColor colour, double opacity);
QFont smallFont(QFont::Weight weight = QFont::Normal);

/// Always shows plain text. `role` picks its look from the style sheet.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
/// Tool tips guess at rich text, so users' text is escaped.
QString toolTipOf(const QString& plainText);

} // namespace paralens::theme
