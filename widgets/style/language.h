#pragma once

#include <QString>

#include <string_view>

namespace paralens {

/// "en", "zh_CN", or nothing for the system's. It holds for the windows that are made afterwards. No job may
/// be running.
void installLanguage(const QString& code);

/// A message of core, in the window's language. Core speaks English, so that what it stores and exports is
/// the same for everybody. Its messages are translated here, by the patterns of translations/core_*.json.
/// Quotations and paths in them stay as they are. Not for users' own text. Safe from any thread.
QString localised(std::string_view message);

} // namespace paralens
