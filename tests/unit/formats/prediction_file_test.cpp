#include "formats/prediction_file.h"
#include "array_files.h"
#include "domain/text.h"
#include "formats/file_role.h"
#include "samples.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QTest>

#include <cmath>

namespace paralens::test {

class PredictionFileTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    QStringList rowsIn(const std::string& bytes) {
        QStringList rows;
        for (const PredictionRow& row : readPredictionFile(m_box.write("file", bytes)).rows) {
            std::string text = concat(row.line, ' ', row.id, ' ', row.videoName, ' ', row.text, ' ');
            for (const auto& [span, score] : row.spans) {
                text += concat(span.startSeconds, '-', span.endSeconds, ':', score, ' ');
            }
            text += row.targetScore ? concat("true:", *row.targetScore) : "";
            text += row.answer ? concat('#', *row.answer) : row.answerText;
            for (const double score : row.optionScores) {
                text += concat(' ', score);
            }
            rows += QString::fromStdString(row.problem.empty() ? simplified(text)
                                                               : concat(row.line, "! ", row.problem));
        }
        return rows;
    }
    Matrix scoresIn(const std::string& bytes) {
        return readPredictionFile(m_box.write("file", bytes)).scores;
    }

private Q_SLOTS:
    void keepsSpansAsTheyAre() {
        QCOMPARE(
            rowsIn(
                R"({"qid": 7, "vid": "a", "query": "a boat", "relevant_windows": [[1, 2]], "pred_relevant_windows": [[4, 4, 0.1], [-1, 900, 0.5]], "true_span_score": 3}
                           {"qid": 8, "pred_relevant_windows": []}
                           {"qid": 9, "pred_relevant_windows": [[NaN, 1, 1]]}
                           {"qid": 10, "relevant_windows": [[1, 2]]})"),
            (QStringList{"1 7 a a boat 4-4:0.1 -1-900:0.5 true:3", "2 8",
                         "3! \"NaN\" is not a time in seconds or h:m:s", "4! it has no prediction"}));
        QCOMPARE(roleOf(m_box / "file"), FileRole::Predictions);
        QCOMPARE(rowsIn(R"({"7": [[1, 2]], "8": [3, 4]})"), (QStringList{"1 7 1-2:0", "1 8 3-4:0"}));
    }

    void gathersTheRowsOfOneQuery() {
        QCOMPARE(rowsIn("ID;Start;End;Score\n7.0;1;2,5;0,998\n8;0;1;1\n7;3;4;0,5\n"),
                 (QStringList{"2 7 1-2.5:0.998 3-4:0.5", "3 8 0-1:1"}));
        QCOMPARE(rowsIn("id,start,end\n7,1,2\n"), QStringList{"2 7 1-2:0"});
        QCOMPARE(rowsIn("video,text,start,end,pred_start,pred_end\na,a boat,1,2,3,4\n"),
                 QStringList{"2 a a boat 3-4:0"});
    }

    void readsAnswers() {
        QCOMPARE(rowsIn("{\"41_6\": {\"answer\": 0, \"prediction\": 4},\n\"41_7\": {\"answer\": 1}}"),
                 (QStringList{"1 41_6 #4", "2! it has no prediction"}));
        QCOMPARE(rowsIn(R"({"41_6": 2})"), QStringList{"1 41_6 #2"});
        QCOMPARE(rowsIn(R"([{"id": "x", "option_scores": [0.5, -2]}])"), QStringList{"1 x 0.5 -2"});
        QCOMPARE(rowsIn("id,answer\nx,1.0\n"), QStringList{"2 x #1"});
        QCOMPARE(rowsIn("id,prediction\nx,cup\ny,2\nz,B\n"), (QStringList{"2 x cup", "3 y 2", "4 z B"}));
        QCOMPARE(rowsIn("video,qid,prediction\n41,6,0\n52,6,1\n"),
                 (QStringList{"2 41_6 41 #0", "3 52_6 52 #1"}));
    }

    /// As SeViLA, All-in-One, LAVIS and VideoQA-TA write them.
    void readsThePapersLargeModels() {
        QCOMPARE(rowsIn(R"([{"qid": "TN_41_6", "prediction": 3, "target": 1, "frame_idx": [2, 9, 11, 30]}])"),
                 QStringList{"1 TN_41_6 #3"});
        QCOMPARE(rowsIn(R"([{"question_id": 7, "answer": "a cup"}])"), QStringList{"1 7 a cup"});
        QCOMPARE(rowsIn(R"([{"question_id": 7, "pred_ans": "a cup", "gt_ans": ["a bag"]}])"),
                 QStringList{"1 7 a cup"});
        QCOMPARE(rowsIn(R"([{"question_id": 7, "answer": ["a cup"]}])"), QStringList{"1 7 a cup"});
        QCOMPARE(readPredictionFile(m_box / "file").format, "answers");
        QCOMPARE(
            rowsIn(
                R"({"video_name": "v", "question": "what?", "question_id": 7, "answer": "a bag", "predict": "a cup"})"),
            QStringList{"1 7 v what? a cup"});
    }

    void neverTakesTheTruthForAPrediction() {
        for (const Sample& sample : samples()) {
            QVERIFY2(errorOf([&] { rowsIn(sample.bytes); }).contains("told from the truth"), sample.name);
        }
        for (const char* bytes :
             {R"({"41_6": {"answer": 0}})", "id,video,text,start,end\n1,a,a boat,1,2\n"}) {
            QVERIFY2(errorOf([&] { rowsIn(bytes); }).contains("told from the truth"), bytes);
        }
    }

    void readsAMatrix() {
        const Matrix expected{3, {1, 2, 3, 4, 5, 6}};
        QVERIFY(scoresIn(npy("<f8", "2, 3", bytesOf<double>({1, 4, 2, 5, 3, 6}), true)) == expected);
        QVERIFY(std::isnan(scoresIn(npy("<f4", "1, 1", bytesOf<float>({NAN}))).at(0, 0)));
        const std::string matrix = npy("<f4", "2, 3", bytesOf(expected.values));
        QVERIFY(readPredictionFile(
                    writeNpz(m_box / "one.npz", {{"ranks", npy("<f4", "1, 1", "0000")}, {"scores", matrix}}))
                    .scores == expected);
        QVERIFY(errorOf([&] {
                    readPredictionFile(writeNpz(m_box / "two.npz", {{"a", matrix}, {"b", matrix}}));
                }).contains("\"a\" [2, 3], \"b\" [2, 3]"));
        QVERIFY(errorOf([&] { scoresIn(npy("<f4", "6,", bytesOf(expected.values))); }).contains("no matrix"));
    }
};

PARALENS_TEST(prediction_file, PredictionFileTest)

} // namespace paralens::test

#include "prediction_file_test.moc"
