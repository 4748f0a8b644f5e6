#include "domain/error.h"
#include "domain/random.h"
#include "formats/file_role.h"
#include "samples.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QStringEncoder>
#include <QTest>

#include <zlib.h>

namespace paralens::test {

class DatasetsTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    QueryFile read(const std::string& bytes, const ColumnChoice& columns = {}) {
        return readQueryFile(m_box.write("file", bytes), columns);
    }
    QString refusalOf(const std::string& bytes, const ColumnChoice& columns = {}) {
        return errorOf([&] { read(bytes, columns); });
    }
    QString firstRow(const std::string& bytes, const ColumnChoice& columns = {}) {
        return described(read(bytes, columns)).value(0);
    }
    QStringList factsIn(const std::string& bytes) {
        const QueryFile file = read(bytes);
        QStringList facts = described(file);
        for (const VideoFact& fact : file.videos) {
            facts += QString::fromStdString(concat(fact.line, ' ', fact.name, ' ',
                                                   fact.listed         ? "listed"
                                                   : fact.path.empty() ? concat(fact.seconds)
                                                                       : fact.path));
        }
        return facts;
    }

private Q_SLOTS:
    void readsEachFormat_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(samples()); ++index) {
            QTest::newRow(samples()[index].name) << index;
        }
    }

    void readsEachFormat() {
        QFETCH(int, index);
        const Sample& sample = samples()[index];
        QCOMPARE(described(read(sample.bytes)), sample.rows);
        QCOMPARE(read(sample.bytes).format, sample.format);
        QCOMPARE(roleOf(m_box / "file"), FileRole::Queries);

        const QString windows = QString::fromStdString(sample.bytes).replace("\n", "\r\n");
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(windows);
        QCOMPARE(described(read(utf16.toStdString())), sample.rows);
    }

    void unpacksGzip() {
        const std::filesystem::path path = m_box / "packed";
        gzFile file = gzopen(path.c_str(), "wb");
        gzputs(file, "video,text\na,a dog\n");
        gzclose(file);
        QCOMPARE(described(readQueryFile(path)), QStringList{"2 a a dog"});
        resize_file(path, file_size(path) - 6);
        QVERIFY(errorOf([&] { readQueryFile(path); }).contains("cut short"));
    }

    void readsCompanionFiles() {
        QCOMPARE(factsIn("id,subject,script,length\r\nK1,S,\"A cook stirs, then sits.\",16.5\r\n"),
                 QStringList{"2 K1 16.5"});
        QCOMPARE(factsIn("Video;Duration (s)\na;3,5\n"), QStringList{"2 a 3.5"});
        QCOMPARE(factsIn("video_id\nkitchen\nvideo1\n"),
                 (QStringList{"2 kitchen listed", "3 video1 listed"}));
        QCOMPARE(factsIn(",video_id\n0,video7\n"), QStringList{"2 video7 listed"});
        QCOMPARE(factsIn("-a_1_2\n\nb_3_4\n"), (QStringList{"1 -a_1_2 listed", "3 b_3_4 listed"}));
        QCOMPARE(factsIn(R"({"41": "0101/41"})"), QStringList{"1 41 0101/41"});
        QVERIFY(refusalOf("a_1\n#NAME?\nb_2\n").contains("line 2: a spreadsheet"));
    }

    void takesNoOtherFileForACompanion() {
        for (const char* bytes : {"Dear all,\nthe 2 videos are late.\nAda\n", "apples\npears\n",
                                  "video,duration,prompt\na,3,a dog runs off\n",
                                  R"({"train": ["video1"], "test": ["video2"]})"}) {
            QVERIFY2(refusalOf(bytes).contains("neither a table"), bytes);
        }
    }

    void followsTheChoiceOfColumns() {
        const std::string table = "Notes\nid;Film;Satz;text;von;bis\n1;a;ein Hund;a dog;1;2\n";
        const ColumnChoice choice{{{Column::Video, "Film"},
                                   {Column::Text, "satz"},
                                   {Column::Start, "von"},
                                   {Column::End, "bis"},
                                   {Column::Id, ""}}};
        QCOMPARE(firstRow(table, choice), "3 a 1-2 ein Hund");
        QVERIFY(refusalOf(table, {{{Column::Video, "Kino"}}}).contains("no column named \"Kino\""));
        QCOMPARE(firstRow(R"([{"v": "a", "q": "which", "x": "cup", "y": "box", "z": "box"}])",
                          {{{Column::Video, "v"}, {Column::Text, "q"}, {Column::Answer, "z"}}, {"y", "x"}}),
                 "1 a which|*box|cup");
    }

    void previewsTables() {
        const auto preview =
            previewTable(m_box.write("file", "My notes\nFilm;Satz;text\na;eins, zwei;two\n"));
        QVERIFY(preview);
        QCOMPARE(joined(preview->headings, "|"), "Film|Satz|text");
        QCOMPARE(joined(preview->firstRows.at(0), "|"), "a|eins, zwei|two");
        QVERIFY((preview->recognised == ColumnChoice{{{Column::Text, "text"}}}));
        QVERIFY(!previewTable(m_box.write("file", "K1 0 1##a, b\nK2 0 1##c, d\n")));
    }

    void readsTheSameWithTheRecognisedColumnsChosen() {
        int tables = 0;
        for (const Sample& sample : samples()) {
            if (const auto preview = previewTable(m_box.write("file", sample.bytes))) {
                QCOMPARE(described(read(sample.bytes, preview->recognised)), sample.rows);
                ++tables;
            }
        }
        QCOMPARE(tables, 15);
    }

    void saysWhatIsAmbiguous() {
        QVERIFY(firstRow("video,text\n4.01E+09,a dog\n").contains("the number \"4.01E+09\""));
        QVERIFY(firstRow("video,text\n#NAME?,a dog\n").contains("a spreadsheet has put"));
        QVERIFY(firstRow("video,question,a0,a1,answer\na,how many,1,0,1\n").contains("answer_index"));
        QCOMPARE(firstRow("video,question,a0,a1,answer_text\na,how many,1,0,1\n"), "2 a how many|*1|0");
        QVERIFY(refusalOf("video,question,A,B,answer\na,why,x,y,1\na,why,x,y,2\n").contains("count from 1"));
        QVERIFY(refusalOf("video,question,a0,a2,answer\na,why,x,y,1\n").contains("none left out"));
        QVERIFY(refusalOf("video,text,text\na,b,c\n").contains("two columns named"));
        QVERIFY(refusalOf("video,a0,a1,answer,prompt\na,x,y,0,why\n").contains("neither a table"));
        QVERIFY(firstRow(R"([{"video": "a", "caption": ["a dog", "a cat"]}])").contains("not a string"));
    }

    void takesNoSpanLengthForTheVideos() {
        QCOMPARE(firstRow("video,start,end,duration,text\na,4,6,2,a dog\n"), "2 a 4-6 a dog");
        QCOMPARE(firstRow("video,start,end,duration,text\na,4,6,5,a dog\n"), "2 a 4-6 of 5 a dog");
    }

    void keepsRowsApartAfterAStrayQuotationMark() {
        QCOMPARE(described(read("video\ttext\na\t\"Go\" he says\nb\ta \"B\"\n")),
                 (QStringList{"2 a \"Go\" he says", "3 b a \"B\""}));
    }

    void placesFaultsInJson() {
        QVERIFY(refusalOf("{\"a\": [\"a dog\",\n\"a cat\",]}").contains("line 2, column 9"));
        QVERIFY(refusalOf("{\"a\": [\"a dog\"").contains("cut short"));
        QVERIFY(refusalOf("// mine\n{\"a\": [\"a dog\"]}").contains("line 1 comes before"));
        QVERIFY(refusalOf(std::string(100'000, '[')).contains("limit of 100 levels"));
        QCOMPARE(described(read("{\"video\": \"a\", \"text\": \"b\", \"x\": NaN}\n{\"video\": ")),
                 (QStringList{"1 a b", "2! its JSON is cut short"}));
        QCOMPARE(firstRow(R"({"a": {"duration": 5, "timestamps": [], "sentences": ["a dog"]}})"),
                 "1! its video has 1 sentences but 0 timestamps");
    }

    void givesSoundRowsOrAnErrorForDamagedFiles() {
        Random random(4);
        const std::string signs = "\"\\,:[]{}#\t\n 0.e-";
        for (int round = 0; round < 3000; ++round) {
            std::string bytes = samples()[random.below(samples().size())].bytes;
            bytes.replace(random.below(bytes.size()), random.below(6), random.below(3),
                          signs[random.below(signs.size())]);
            try {
                for (const auto& [line, query, problem, record] : read(bytes).rows) {
                    QVERIFY2(line >= 1 && line <= std::ranges::count(bytes, '\n') + 1, bytes.c_str());
                    const bool hasAnswer = query.answer >= 0 && query.answer < std::ssize(query.options);
                    QVERIFY2(!problem.empty() || (!query.videoName.empty() &&
                                                  hasAnswer == (query.isQuestion() && query.labelled)),
                             bytes.c_str());
                }
            } catch (const Error&) {
                continue;
            }
        }
    }
};

PARALENS_TEST(datasets, DatasetsTest)

} // namespace paralens::test

#include "datasets_test.moc"
