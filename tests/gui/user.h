#pragma once

#include <QAbstractItemView>
#include <QApplication>
#include <QTest>

#include <filesystem>

namespace paralens::test {

/// Works whatever windows are open, with keys and clicks alone. What is not there throws.
class User {
public:
    /// After each step, it waits until this holds.
    explicit User(std::function<bool()> isIdle) : m_isIdle(std::move(isIdle)) {}

    /// The one that is showing, once it is: by its accessible name, its object's name or its text.
    template <class Widget>
    static Widget* see(const QString& name = {}) {
        return static_cast<Widget*>(seeOf(Widget::staticMetaObject, name));
    }
    static bool reads(const QString& text);

    void settle() const;
    void press(const QKeySequence& keys) const;
    /// In place of what the field holds.
    void fill(const QString& field, const QString& text) const;
    void choose(const QString& box, const QString& beginning) const;
    void click(const QString& button) const;
    void click(QAbstractItemView* view, const QModelIndex& index) const;
    /// Through the menu bar, by the beginnings of the entries without their ampersands.
    void pick(const QStringList& entries) const;
    /// For the next file dialog.
    static void willName(const std::filesystem::path& path);

private:
    static QWidget* seeOf(const QMetaObject& type, const QString& name);

    std::function<bool()> m_isIdle;
};

} // namespace paralens::test
