#pragma once

#include <QString>

#include <string_view>

namespace paralens {

/// "en", "zh_CN", or nothing for the system's. It holds for the windows that are made afterwards.
void installLanguage(const QString& code);

/// A message of core, in the window's language. Core speaks English, so that what it stores and exports is
/// the same for everybody. Its messages are translated here, by the patterns of translations/core_*.json. Not
/// for users' own text.
QString localised(std::string_view message);

} // namespace paralens
