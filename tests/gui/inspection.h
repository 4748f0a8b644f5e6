#pragma once

#include <QString>

class QWidget;

namespace paralens::test {

/// Fails unless the window fits 1366 by 768, and all in it that takes the focus has an accessible name. With
/// $PARALENS_SCREENSHOTS, it is pictured there in both themes.
void inspect(QWidget& window, const QString& name);

} // namespace paralens::test
