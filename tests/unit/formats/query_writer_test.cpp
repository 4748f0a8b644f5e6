#include "formats/query_writer.h"
#include "domain/random.h"
#include "samples.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QTest>

#include <set>

namespace paralens::test {

class QueryWriterTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    static constexpr std::int64_t kNumber = 10'000'000'001;

    QueryFile read(const std::string& bytes) { return readQueryFile(m_box.write("file", bytes)); }

    /// The first row of a sample and one variant of it, with another text and another right option.
    WrittenQueries withVariant(std::string_view name) {
        const QueryFile file = read(std::ranges::find(samples(), name, &Sample::name)->bytes);
        std::vector rows(2, RowToWrite{file.rows.at(0).query, file.rows.at(0).record});
        rows[1].number = kNumber;
        rows[1].query.text = "new";
        if (rows[1].query.answer >= 0) {
            rows[1].query.options[rows[1].query.answer] = "other";
        }
        return writeQueries(file.format, file.layout, rows);
    }

    static std::string awkwardText(Random& random) {
        constexpr std::array pieces{",", ";",  "|", "\t", "\n", "\"", "##",  "\\", " ",
                                    "é", "犬", "{", "]",  "'",  "=",  "1 2", "NaN"};
        std::string text;
        for (std::size_t left = random.below(6); left > 0; --left) {
            text += pieces[random.below(pieces.size())];
        }
        return text.insert(random.chance(0.5) ? 0 : text.size(), concat("word", random.below(1'000'000)));
    }

    static std::vector<RowToWrite> withRandomVariants(const QueryFile& file, Random& random) {
        std::vector<RowToWrite> rows;
        for (const QueryRow& row : file.rows) {
            rows.push_back({row.query, row.record});
            for (std::size_t left = random.below(3); left > 0; --left) {
                Query query = row.query;
                const bool inOption = query.text.empty() || (query.isQuestion() && random.chance(0.5));
                (inOption ? query.options[random.below(query.options.size())] : query.text) =
                    awkwardText(random);
                rows.push_back({query, row.record, kNumber + std::ssize(rows)});
            }
        }
        random.shuffle(rows);
        return rows;
    }

    void checkReadsBack(const std::string& format, const std::string& layout,
                        const std::vector<RowToWrite>& rows) {
        const WrittenQueries written = writeQueries(format, layout, rows);
        const QueryFile again = read(written.bytes);
        QVERIFY2(format.empty() || again.format == format, written.bytes.c_str());
        QCOMPARE(again.rows.size(), rows.size());
        QCOMPARE(std::set(written.order.begin(), written.order.end()).size(), rows.size());
        const std::set ids(written.ids.begin(), written.ids.end());
        QVERIFY(ids.size() == rows.size() || ids == std::set<std::string>{""});
        for (std::size_t entry = 0; entry < rows.size(); ++entry) {
            const RowToWrite& row = rows[written.order[entry]];
            Query expected = row.query;
            expected.id = written.ids[written.order[entry]];
            expected.text = simplified(expected.text);
            std::ranges::transform(expected.options, expected.options.begin(), simplified);
            QVERIFY2(again.rows[entry].problem.empty() && again.rows[entry].query == expected,
                     written.bytes.c_str());
            QVERIFY(row.number != 0 || row.query.id.empty() || expected.id == row.query.id);
            QVERIFY(row.number == 0 || expected.id.empty() ||
                    expected.id.ends_with(std::to_string(row.number)));
        }
    }

private Q_SLOTS:
    void writesWhatReadsBackTheSame() {
        Random random(1);
        for (const Sample& sample : samples()) {
            const QueryFile file = read(sample.bytes);
            for (int round = 0; round < 40 && !QTest::currentTestFailed(); ++round) {
                const std::vector<RowToWrite> rows = withRandomVariants(file, random);
                checkReadsBack(file.format, file.layout, rows);
                checkReadsBack("", "", rows);
            }
        }
    }

    void keepsWhatTheDatasetsScriptsRead() {
        const auto holds = [this](const char* sample, const char* part) {
            return withVariant(sample).bytes.find(part) != std::string::npos;
        };
        QVERIFY(holds(
            "QVHighlights",
            R"({"qid": 10000000001, "query": "new", "duration": 150, "vid": "-a_6.0_9.0", "saliency_scores": [[1, 2]],)"));
        QVERIFY(holds(
            "TACoS",
            R"([[25, 100], [25, 100]], "sentences": ["He peels", "new"], "fps": 25, "num_frames": 250})"));
        QVERIFY(
            holds("ActivityNet", R"("size": [4, 3], "timestamps": [[0, 4], [0, 4]], "marks": ["x", "x"],)"));
        QVERIFY(holds("NExT-QA", "\n41,90,new,1,10000000001,DC,3,other,1,0,4\n"));
        QVERIFY(holds("NExT-QA with texts", "\n41,90,new,other,10000000001,DC,3,other,1,0,4\n"));
        QVERIFY(holds(
            "STAR",
            R"("answer": "other", "choices": [{"choice_id": 0, "choice": "Run."}, {"choice_id": 1, "choice": "other"}])"));
        QVERIFY(
            holds("STAR in clips",
                  "\n1,K_1_1.5_9.0,new,1,Feasibility_T2_3_10000000001,Feasibility_T2,Cup.,other,other\n"));
        QVERIFY(holds("MSR-VTT",
                      R"({"info": {"year": 1}, "videos": [{"video_id": "video2", "split": "test"}],)"));
        QVERIFY(holds("LSMDC", "00.00.03.000\tnew\t[P1]\n"));
        QCOMPARE(withVariant("NExT-QA").ids[1], "41_10000000001");
    }

    void givesATableOfOnesOwnAnIdColumn() {
        const WrittenQueries written = withVariant("own table");
        QCOMPARE(written.bytes, "Video;Start;End;Text;Note;id\na;1,5;2;\"a dog; a cat\";x;" + written.ids[0] +
                                    "\na;1,5;2;new;x;10000000001\n");
        QCOMPARE(withVariant("own table").ids, written.ids);
    }

    void refusesWhatTheFormatCannotHold() {
        const QueryFile file = read("video,question,a0,a1,answer\na,which,cup,box,0\n");
        std::vector rows{RowToWrite{file.rows.at(0).query, file.rows.at(0).record}};
        rows[0].query.options.emplace_back("pan");
        QVERIFY(errorOf([&] { writeQueries(file.format, file.layout, rows); }).contains("3 options"));
        QVERIFY(errorOf([&] { writeQueries("video-list", "", rows); }).contains("not a format of queries"));
    }
};

PARALENS_TEST(query_writer, QueryWriterTest)

} // namespace paralens::test

#include "query_writer_test.moc"
