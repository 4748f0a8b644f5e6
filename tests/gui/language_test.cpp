#include "widgets/style/language.h"
#include "domain/error.h"
#include "domain/text.h"
#include "inspection.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "widgets/main_window.h"
#include "widgets/style/theme.h"
#include "workflows/review/review_state.h"
#include "workflows/score.h"

#include <QAction>
#include <QRegularExpression>
#include <QTabBar>
#include <QTest>

namespace paralens::test {

class LanguageTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};

    /// Names such as ParaLens, IoU and int8 do not count, and neither do quotations or `names`.
    static bool hasEnglish(QString text, const QStringList& names = {}) {
        for (const QString& name : names) {
            text.remove(name);
        }
        return text.remove(QRegularExpression("\".*?\""))
            .contains(QRegularExpression(R"(\b[A-Za-z][a-z]+\b)"));
    }

    static QStringList textsIn(const QWidget& window) {
        QStringList texts;
        for (const QAction* action : window.findChildren<QAction*>()) {
            texts << action->text() << action->toolTip();
        }
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            texts << widget->accessibleName() << widget->property("text").toString()
                  << widget->property("placeholderText").toString();
        }
        for (const QTabBar* tabs : window.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                texts << tabs->tabText(tab);
            }
        }
        texts.removeAll(QString());
        return texts;
    }

    ScoreReport scoreOfOddPredictions() const {
        std::string truth = "id,video,start,end,text\n";
        std::string predictions = "id,pred_start,pred_end\nstranger,0,1\n0,5,2\n";
        for (int query = 0; query < 12; ++query) {
            truth +=
                concat(query, ",v", query, ",2,6,a door opens", query % 2 == 0 ? " very slowly\n" : "\n");
            predictions += query < 11 ? concat(query, ",0,0.5\n") : "";
        }
        Progress progress;
        return scoreFiles({{m_box.write("truth.csv", truth)}, {m_box.write("mine.csv", predictions)}},
                          progress);
    }

private Q_SLOTS:
    void init() { installLanguage("zh_CN"); }

    void errorsOfCoreAreChineseButForTheirPaths() {
        const std::filesystem::path folder = m_box.folder("Dogs, The project");
        const std::vector<std::function<void()>> failures{
            [&] { readQueryFile(m_box.write("it is empty.csv", "")); },
            [&] { readQueryFile(m_box.write("odd.csv", "colour,size\nred,3\n")); },
            [&] { readQueryFile(m_box.write("open.csv", "video,text\na,\"b\nc,d\n")); },
            [&] { const Project project(folder, Project::IfMissing::Fail); },
            [] {
                Conventions conventions;
                namedConventions().front().choose(conventions, "none");
            }};
        const QStringList names{folder.c_str(),
                                (m_box / "it is empty.csv").c_str(),
                                (m_box / "odd.csv").c_str(),
                                (m_box / "open.csv").c_str(),
                                "video,start,end,text",
                                "video,text"};
        for (const auto& fail : failures) {
            const QString english = errorOf(fail);
            const QString chinese = localised(english.toStdString());
            QVERIFY(hasEnglish(english, names));
            QVERIFY2(!hasEnglish(chinese, names), qPrintable(chinese));
            for (const QString& name : names) {
                QCOMPARE(chinese.contains(name), english.contains(name));
            }
        }
    }

    void aTablesNotesAndNamesAreChinese() {
        const ScoreReport report = scoreOfOddPredictions();
        QVERIFY(report.table.notes.size() >= 2 && report.notes.size() >= 3 && !report.table.slices.empty());
        std::vector<std::string> messages = report.table.notes;
        std::ranges::transform(report.notes, std::back_inserter(messages), &ImportNote::detail);
        for (const Slice& slice : report.table.slices) {
            messages.insert(messages.end(), {slice.family, slice.name});
        }
        messages.insert(messages.end(), {report.table.conventions, usualGuidelines()});
        // The options of the command line keep their names.
        const QStringList names{"mine.csv", "iou=at-least", "truth-spans=clipped", "several-spans=best"};
        for (const std::string& message : messages) {
            QVERIFY2(!hasEnglish(localised(message), names), qPrintable(localised(message)));
        }
    }

    void whatIsTheUsersStaysAsItIs_data() {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("chinese");
        const auto add = [](const char* name, const Error& error, const char* chinese) {
            QTest::newRow(name) << error.what() << chinese;
        };
        add("a quotation", {"The tour " + inQuotes("The video: it is empty. Try again"), "it has no case"},
            "导览 \"The video: it is empty. Try again\"：其中没有案例。");
        add("quotations in one",
            {"The tour " + inQuotes("say \"a, it is empty\" at 5\" %2"), "it has no case"},
            "导览 \"say \"a, it is empty\" at 5\" %2\"：其中没有案例。");
        add("a path", {"The model in /my models/It has 2, over 3 words/x", "it is empty", "Try again"},
            "/my models/It has 2, over 3 words/x 中的模型：内容为空。请重试。");
        add("a file's name", {"The case is closed.mp4", "it holds no frames"},
            "The case is closed.mp4：其中没有帧。");
        add("names", {"The project", "it is empty", "It has length, word"},
            "项目：内容为空。现有：length, word。");
        add("a worker's output", {"The worker", "it exited with status 1. Its last words:\nOops: Try again"},
            "工作进程：已退出，状态码为 1。它最后的输出：\nOops: Try again。");
        add("an unknown cause", {"The project", "a ghost walks", "Try again"},
            "项目：a ghost walks。请重试。");
    }

    void whatIsTheUsersStaysAsItIs() {
        QFETCH(const QString, english);
        QFETCH(const QString, chinese);
        QCOMPARE(localised(english.toStdString()), chinese);
    }

    void theWholeWindowIsChinese() {
        theme::apply();
        Workbench workbench(m_engine, 0);
        MainWindow window(workbench);
        window.show();
        const QStringList texts = textsIn(window);
        QVERIFY(texts.size() > 200 && texts.contains("文件(&F)"));
        for (const QString& text : texts) {
            QVERIFY2(!hasEnglish(text, {"ssh"}), qPrintable(text));
        }
        inspect(window, "chinese");
    }

    void theKeysAreThoseOfEnglishAndNoneClashes() {
        const auto keysIn = [this](const QString& language) {
            installLanguage(language);
            Workbench workbench(m_engine, 0);
            const MainWindow window(workbench);
            QList<QList<QKeySequence>> menus;
            for (const QWidget* menu : window.findChildren<QWidget*>()) {
                if (menu->inherits("QMenu") || menu->inherits("QMenuBar")) {
                    QList<QKeySequence>& keys = menus.emplaceBack();
                    for (const QAction* action : menu->actions()) {
                        keys << QKeySequence::mnemonic(action->text()) << action->shortcut();
                    }
                    keys.removeAll(QKeySequence());
                }
            }
            return menus;
        };
        const QList<QList<QKeySequence>> menus = keysIn("zh_CN");
        QVERIFY(menus.size() > 9);
        QCOMPARE(menus, keysIn("en"));
        for (const QList<QKeySequence>& keys : menus) {
            QCOMPARE(QSet(keys.begin(), keys.end()).size(), keys.size());
        }
    }

    void inEnglishNothingChanges() {
        for (const char* language : {"en", "fr"}) {
            installLanguage(language);
            const Error error("The project", "it has no tour", "Try again");
            QCOMPARE(localised(error.what()), error.what());
            QCOMPARE(MainWindow::tr("&Help"), "&Help");
            QCOMPARE(
                QCoreApplication::translate("paralens::ModelPicker", "on %n labelled queries", nullptr, 1),
                "on 1 labelled query");
        }
    }
};

PARALENS_TEST(language, LanguageTest)

} // namespace paralens::test

#include "language_test.moc"
