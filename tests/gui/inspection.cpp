#include "inspection.h"

#include "widgets/style/theme.h"

#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTest>

namespace paralens::test {

void inspect(QWidget& window, const QString& name) {
    QStringList nameless;
    for (QWidget* each : window.findChildren<QWidget*>()) {
        const QWidget* parent = each->parentWidget();
        const bool isPart = each->focusProxy() != nullptr ||
                            qobject_cast<const QLineEdit*>(parent) != nullptr ||
                            qobject_cast<const QComboBox*>(parent) != nullptr;
        if (each->window() == &window && each->isVisible() && (each->focusPolicy() & Qt::TabFocus) != 0 &&
            !isPart && each->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(each)->text(QAccessible::Name).isEmpty()) {
            nameless +=
                QString("%1 in %2").arg(each->metaObject()->className(), parent->metaObject()->className());
        }
    }
    if (const QString folder = qEnvironmentVariable("PARALENS_SCREENSHOTS"); !folder.isEmpty()) {
        for (const auto& [mode, suffix] :
             {std::pair{theme::Mode::Light, "light"}, {theme::Mode::Dark, "dark"}}) {
            theme::apply(mode);
            QTest::qWait(250);
            window.grab().save(QString("%1/%2-%3.png").arg(folder, name, suffix));
        }
    }
    QVERIFY2(nameless.isEmpty(), qPrintable(name + ": " + nameless.join(", ")));
    // Less a title bar and a panel.
    const QSize least = window.minimumSizeHint() * 100 / theme::px(100);
    QVERIFY2(least.width() <= 1366 && least.height() <= 700,
             qPrintable(QString("%1 needs %2 by %3").arg(name).arg(least.width()).arg(least.height())));
}

} // namespace paralens::test
