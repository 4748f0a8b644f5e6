#include "user.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTimer>

namespace paralens::test {
namespace {

QAction* entryOf(const QWidget& menu, const QString& beginning) {
    for (QAction* action : menu.actions()) {
        if (action->text().remove('&').startsWith(beginning) && action->isEnabled()) {
            return action;
        }
    }
    throw std::runtime_error("no entry begins with " + beginning.toStdString());
}

/// A modal dialog, else any dialog, else a main window.
QWidget* frontWindow() {
    QWidget* front = QApplication::activeModalWidget();
    for (QWidget* each : QApplication::topLevelWidgets()) {
        front =
            front == nullptr && each->isVisible() && qobject_cast<QDialog*>(each) != nullptr ? each : front;
    }
    return front != nullptr ? front : User::see<QMainWindow>();
}

} // namespace

QWidget* User::seeOf(const QMetaObject& type, const QString& name) {
    QWidget* found = nullptr;
    const auto look = [&] {
        for (QWidget* each : QApplication::allWidgets()) {
            if (each->isVisible() && type.cast(each) != nullptr &&
                (name.isEmpty() || each->accessibleName() == name || each->objectName() == name ||
                 each->property("text").toString().remove('&') == name) &&
                (found == nullptr || each->window() == QApplication::activeWindow())) {
                found = each;
            }
        }
        return found != nullptr;
    };
    return QTest::qWaitFor(look, 60'000) ? found
                                         : throw std::runtime_error("nothing shows as " + name.toStdString());
}

bool User::reads(const QString& text) {
    return std::ranges::any_of(QApplication::allWidgets(), [&](const QWidget* each) {
        const auto* label = qobject_cast<const QLabel*>(each);
        return label != nullptr && label->isVisible() && label->text().contains(text);
    });
}

void User::settle() const {
    QTest::qWait(10);
    QVERIFY(QTest::qWaitFor(m_isIdle, 300'000));
    QVERIFY(QTest::qWaitFor([] {
        QWidget* front = frontWindow();
        front->activateWindow();
        return QApplication::activeWindow() == front;
    }));
}

void User::press(const QKeySequence& keys) const {
    QWidget* target = QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : frontWindow();
    QTest::keyClick(target, keys[0].key(), keys[0].keyboardModifiers());
    settle();
}

void User::fill(const QString& field, const QString& text) const {
    auto* line = see<QLineEdit>(field);
    QTest::mouseClick(line, Qt::LeftButton);
    line->setFocus();
    QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(line, Qt::Key_Delete);
    QTest::keyClicks(line, text);
    settle();
}

void User::choose(const QString& box, const QString& beginning) const {
    auto* choices = see<QComboBox>(box);
    const int index = choices->findText(beginning, Qt::MatchStartsWith);
    QVERIFY2(index >= 0, qPrintable(beginning));
    choices->showPopup();
    choices->view()->setCurrentIndex(choices->model()->index(index, 0));
    QTest::keyClick(choices->view(), Qt::Key_Return);
    settle();
}

void User::click(const QString& button) const {
    QTest::mouseClick(see<QAbstractButton>(button), Qt::LeftButton);
    settle();
}

void User::click(QAbstractItemView* view, const QModelIndex& index) const {
    QVERIFY(index.isValid());
    view->scrollTo(index);
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    settle();
}

void User::pick(const QStringList& entries) const {
    QMenuBar* bar = see<QMainWindow>()->menuBar();
    QAction* action = entryOf(*bar, entries.front());
    bar->setActiveAction(action);
    for (const QString& entry : entries.sliced(1)) {
        QMenu* menu = action->menu();
        QVERIFY(QTest::qWaitFor([menu] { return menu->isVisible(); }));
        action = entryOf(*menu, entry);
        menu->setActiveAction(action);
        if (action->menu() == nullptr) {
            QTest::keyClick(menu, Qt::Key_Return);
        }
    }
    settle();
}

void User::willName(const std::filesystem::path& path) {
    auto* watch = new QTimer(qApp);
    QObject::connect(watch, &QTimer::timeout, watch, [watch, path] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            watch->stop();
            watch->deleteLater();
            auto* line = dialog->findChild<QLineEdit*>("fileNameEdit");
            line->setText(QString::fromStdString(path.string()));
            QTest::keyClick(line, Qt::Key_Return);
        }
    });
    watch->start(20);
}

} // namespace paralens::test
