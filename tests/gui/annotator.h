#pragma once

#include "store/project_review.h"
#include "widgets/review/review_window.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTest>

namespace paralens::test {

/// Works a review window as a person would.
struct Annotator {
    ReviewWindow& window;

    template <class Widget>
    Widget* find(const QString& name = {}) const {
        const QList<Widget*> all = window.findChildren<Widget*>();
        const auto found = std::ranges::find_if(all, [&](const Widget* each) {
            return each->isVisible() &&
                   (name.isEmpty() || each->objectName() == name || each->accessibleName() == name);
        });
        return found != all.end() ? *found : nullptr;
    }
    QString label(const QString& name) const {
        return find<QLabel>(name) != nullptr ? find<QLabel>(name)->text() : "";
    }
    ReviewItem item() const {
        return window.queue().current() != nullptr ? window.queue().current()->item : ReviewItem();
    }

    /// Until no job runs, and the keys go to the dialog or else to the window.
    void settle() const {
        QVERIFY(QTest::qWaitFor([&] { return window.session().isIdle(); }, 300'000));
        QWidget* front = find<QDialog>() != nullptr ? find<QDialog>() : static_cast<QWidget*>(&window);
        front->activateWindow();
        QVERIFY(QTest::qWaitFor([front] { return QApplication::activeWindow() == front; }));
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        settle();
    }
    /// In place of what the field holds.
    void type(const QString& text) const {
        press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }
    void click(const QString& text) const {
        const QList<QPushButton*> all = window.findChildren<QPushButton*>();
        const auto found = std::ranges::find_if(
            all, [&](const QPushButton* each) { return each->isVisible() && each->text().startsWith(text); });
        QVERIFY2(found != all.end(), qPrintable(text));
        QTest::mouseClick(*found, Qt::LeftButton);
        settle();
    }
    /// As another process would find it.
    std::optional<Decision> voteOnDisk(const ReviewItem& about) const {
        const ReviewState state = loadReview(Project(window.session().project()->folder()));
        const Ledger::Entry* entry = state.ledger.find(about.id());
        const Decision* own =
            entry != nullptr ? entry->ballot().voteOf(window.session().reviewer()) : nullptr;
        return own != nullptr ? std::optional(*own) : std::nullopt;
    }
};

} // namespace paralens::test
