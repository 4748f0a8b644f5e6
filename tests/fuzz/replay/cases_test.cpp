#include "domain/json.h"
#include "domain/text.h"
#include "fuzz/readers.h"
#include "net/chat_reply.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QDir>
#include <QTest>

namespace paralens::test {

/// Replays tests/fuzz/cases: what the fuzzer starts from, and what it has found.
class FuzzCasesTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

private Q_SLOTS:
    void aCaseIsReadOrRefusedAsItsNameSays() {
        int count = 0;
        for (const FuzzTarget& target : fuzzTargets()) {
            const QDir cases(QString(PARALENS_TESTS_DIR "/fuzz/cases/") + target.name);
            for (const QString& name : cases.entryList(QDir::Files)) {
                QFile file(cases.filePath(name));
                QVERIFY(file.open(QIODevice::ReadOnly));
                QVERIFY2(target.accepts(file.readAll().toStdString(), m_box.folder("work")) ==
                             name.startsWith("good-"),
                         qPrintable(name));
                ++count;
            }
        }
        QVERIFY(count > 0);
    }

    void aNumberThatItsIntegerCannotHoldIsRefused() {
        for (const char* number :
             {"2147483648", "-2147483649", "2147483648.0", "1e300", "18446744073709551615"}) {
            QVERIFY_THROWS_EXCEPTION(nlohmann::json::out_of_range, parseJson(number).get<int>());
        }
        QVERIFY_THROWS_EXCEPTION(nlohmann::json::out_of_range, parseJson("-1").get<std::size_t>());
        QCOMPARE(parseJson("-2147483648.0").get<int>(), INT_MIN);
        QCOMPARE(parseJson("18446744073709551615").get<std::uint64_t>(), UINT64_MAX);
    }

    void deepNestingIsRefusedByEveryReader() {
        const std::string deep = std::string(500'000, '[') + std::string(500'000, ']');
        const FuzzTarget& records =
            *std::ranges::find(fuzzTargets(), std::string("records"), &FuzzTarget::name);
        for (const std::string key : {"paralens_review", "paralens_votes", "paralens_demo", "paralens_tours",
                                      "paralens_manifest", "recipes", "losses", "vocab", "spans"}) {
            QVERIFY2(!records.accepts(concat("{\"", key, "\":", deep, "}\n"), m_box.folder("work")),
                     key.c_str());
        }
        QVERIFY(!readChatReply("{\"choices\":" + deep + "}"));
    }
};

PARALENS_TEST(cases, FuzzCasesTest)

} // namespace paralens::test

#include "cases_test.moc"
