#include "formats/query_file.h"

#include "domain/error.h"
#include "domain/text.h"
#include "samples.h"
#include "support/registry.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <fstream>

namespace paralens::test {

class QueryFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;

    QueryFile read(const std::string& bytes) {
        const std::filesystem::path path = m_scratch.filePath("queries").toStdString();
        std::ofstream(path, std::ios::binary) << bytes;
        return readQueryFile(path);
    }

    QStringList rowsIn(const std::string& bytes) { return described(read(bytes)); }

    QString refusalOf(const std::string& bytes) {
        try {
            read(bytes);
        } catch (const Error& error) {
            return error.what();
        }
        return {};
    }

private Q_SLOTS:
    void readsCharadesSta() {
        const std::string file =
            "AB12C 0.0 6.9##a person  opens, then shuts a door.\r\n\nZZ9 8.0 7.0##person sits.\nnonsense\n"
            "my clip 1 2##video, text";
        QCOMPARE(read(file).format, "charades-sta");
        QCOMPARE(rowsIn(file), (QStringList{"1 AB12C 0-6.9 a person opens, then shuts a door.",
                                            "3! its span ends at 7 s, which is not after its start at 8 s",
                                            "4! it is not of the form VIDEO START END##sentence",
                                            "5 my clip 1-2 video, text"}));
    }

    void readsTablesAsSpreadsheetsSaveThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        const auto row = [](const char* name, const QByteArray& bytes, int line = 2) {
            QTest::newRow(name) << bytes << line;
        };
        const QString tabs = "video\tstart\tend\ttext\na.mp4\t1.5\t62\tun café, noir\n";
        row("commas", "video,start,end,text\na.mp4,1.5,62,\"un café, noir\"");
        row("tabs", tabs.toUtf8());
        row("bars", "video|start|end|text\ra.mp4|1.5|62|un café, noir\r");
        row("decimal commas", "video;start;end;text\r\na.mp4;1,5;62,0;un café, noir\r\n;;;\r\n");
        row("byte order mark", "\xEF\xBB\xBF" + tabs.toUtf8());
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(tabs));
        row("title rows", "My \"study\t\t\n\n" + tabs.toUtf8(), 4);
        row("other headings", "Caption;Notes;End (s);Start_Time;Video ID\nun café, noir;x;62;1.5;a.mp4");
        row("clock times", "video;start;end;text\na.mp4;00:00:01,500;1:02;un café, noir");
        row("line break in a cell", "video,start,end,text\n a.mp4 ,1.5 s,62,\"un café,\nnoir\"\n");
    }

    void readsTablesAsSpreadsheetsSaveThem() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, line);
        QCOMPARE(rowsIn(bytes.toStdString()),
                 QStringList{QString("%1 a.mp4 1.5-62 un café, noir").arg(line)});
    }

    void keepsIdsAndSplits() {
        const Query query = read("key,vid_key,video_id,sentence,split\nr0,m7,v7,a dog,test").rows.at(0).query;
        QCOMPARE(concat(query.id, ' ', query.videoName, ' ', query.split), "r0 v7 test");
        QVERIFY(!query.span && !query.isQuestion());
    }

    void listsBadRowsByLine() {
        const QStringList rows = rowsIn(
            "video;start;end;text\na;;;\"two\nlines\"\n;1;2;no video\na;1;2;...\na;1;;half\na;soon;2;word\n"
            "a;2;2;empty "
            "span\na;1;2;one;more\na;1,500;2000;which\na;nan;inf;x\na;1:-5;99;x\nvideo;start;end;text\n"
            "b;0;1;say \"hi\"\na;1;2;" +
            std::string(kMaxQueryBytes + 1, 'x'));
        const QStringList beginnings{"2 a two lines",
                                     "4! it names no video",
                                     "5! it has no text",
                                     "6! it has only one of start and end",
                                     "7! \"soon\" is not a time",
                                     "8! its span ends at 2 s",
                                     "9! it has more cells",
                                     "10! the comma in \"1,500\"",
                                     "11! \"nan\" is not a time",
                                     "12! \"1:-5\" is not a time",
                                     "14 b 0-1 say \"hi\"",
                                     "15! its text is longer"};
        QCOMPARE(rows.size(), beginnings.size());
        for (qsizetype index = 0; index < rows.size(); ++index) {
            QCOMPARE(rows[index].left(beginnings[index].size()), beginnings[index]);
        }
    }

    void findsTheRightOption_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cells");
        QTest::addColumn<int>("answer");
        const QString fromZero = "a0,a1,a2";
        QTest::newRow("from 0") << fromZero << "cat,dog,owl,1" << 1;
        QTest::newRow("from 1") << "option1,option2,option3" << "cat,dog,owl,3" << 2;
        QTest::newRow("text") << fromZero << "hot dog,dog,owl,Dog" << 1;
        QTest::newRow("letter") << "Choice A,Choice B,Choice C" << "cat,dog,owl,C" << 2;
        QTest::newRow("number as text") << fromZero << "7,8,9,8" << 1;
        QTest::newRow("fewer options") << fromZero << "yes,no,,no" << 1;
        QTest::newRow("beyond the options") << fromZero << "cat,dog,owl,3" << -1;
        QTest::newRow("fraction") << fromZero << "cat,dog,owl,1.5" << -1;
        QTest::newRow("fraction as text") << fromZero << "1.5,2.5,3.5,1.5" << 0;
        QTest::newRow("no answer") << fromZero << "cat,dog,owl," << -1;
        QTest::newRow("gap") << fromZero << "cat,,owl,0" << -1;
    }

    void findsTheRightOption() {
        QFETCH(QString, options);
        QFETCH(QString, cells);
        QFETCH(int, answer);
        const QueryRow row =
            read(("video,question," + options + ",answer\nv,what?," + cells).toStdString()).rows.at(0);
        QCOMPARE(row.problem.empty() ? row.query.answer : -1, answer);
        QCOMPARE(row.problem.empty(), answer >= 0);
    }

    void refusesABadFile() {
        QVERIFY(refusalOf("").contains("it is empty"));
        QVERIFY(refusalOf("name,age\nAda,36\n").contains("neither a table"));
        QVERIFY(refusalOf("video,text\na,caf\xE9 noir\n").contains("line 2 is not UTF-8"));
        QVERIFY(refusalOf("video,start,text\na,1,b\n").contains("only one of start and end"));
        QVERIFY(refusalOf("video,text\na,b\nc,\"open\nd,e\n").startsWith("Line 3"));
        QVERIFY_THROWS_EXCEPTION(Error, readQueryFile(m_scratch.filePath("absent").toStdString()));
    }
};

PARALENS_TEST(query_file, QueryFileTest)

} // namespace paralens::test

#include "query_file_test.moc"
