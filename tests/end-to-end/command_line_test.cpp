#include "domain/span.h"
#include "program.h"
#include "support/clips.h"
#include "support/registry.h"
#include "support/scenes.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QTest>

#include <algorithm>
#include <set>

namespace paralens::test {

/// Runs the program itself, on the default models.
class CommandLineTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    static Span spanOf(const nlohmann::json& outcome) { return {outcome.at("start"), outcome.at("end")}; }

private Q_SLOTS:
    void initTestCase() { m_box.makeColourDataset(); }

    void aSpreadsheetIsPackedMergedAndCounted() {
        REQUIRE_DEFAULT_MODELS();
        const std::string project = m_box / "reviewed";
        runJson({"import", project, "--videos", m_box / "videos", "--queries", m_box / "queries.csv"});
        const nlohmann::json packed = runJson({"pack", project, m_box / "shares", "--reviewer", "a", "b",
                                               "--overlap", "100", "--split", "test", "--spreadsheet"});
        const int items = packed["shares"][0]["items"];
        for (const nlohmann::json& share : packed["shares"]) {
            QFile sheet(QString::fromStdString(share["file"].get<std::string>()));
            QVERIFY(sheet.open(QIODevice::ReadOnly));
            const std::string filled =
                m_box.write("filled.csv", sheet.readAll().replace(",,,,,", ",yes,,,,").toStdString());
            QCOMPARE(runJson({"merge", project, filled})["files"][0]["changed"].get<int>(), items);
            QCOMPARE(runJson({"merge", project, filled})["files"][0]["changed"].get<int>(), 0);
        }
        const nlohmann::json agreement = runJson({"agreement", project});
        QCOMPARE(agreement["raw_agreement"]["percent"].get<double>(), 100.0);
        QVERIFY(agreement["pairs"][0]["kappa"]["undefined"].is_string());
        QVERIFY(runJson({"freeze", project, "checked", "--approved"})["test_sets"][0]["rewrites"].get<int>() >
                0);
        QCOMPARE(runProgram({"merge", project, m_box / "queries.csv"}).status, 1);
    }

    void exitStatusTellsMisuseFromFailure() {
        QCOMPARE(runProgram({"probe", "--help"}).status, 0);
        QCOMPARE(runProgram({"probe"}).status, 2);
        QCOMPARE(runProgram({"no-such-command"}).status, 2);
        QCOMPARE(runProgram({"index", "p", "--device", "abacus"}).status, 2);
        const Finished missing = runProgram({"index", m_box / "nothing", "--json"});
        QCOMPARE(missing.status, 1);
        QCOMPARE(missing.output, "");
        QVERIFY(missing.errors.contains("there is no project there"));
    }

    void scoringIsTheSameInTheFrontProgramAndTheFullOne() {
        std::vector<std::string> arguments{
            "score",
            "--seed",
            "3",
            "--truth",
            m_box.write("truth.csv", "id,video,start,end,text\nq,v,0,4,a dog\n"),
            "--predictions",
            m_box.write("spans.csv", "id,pred_start,pred_end\nq,0,2\n")};
        const nlohmann::json front = runJson(arguments);
        QCOMPARE(front.at("metrics").at("mIoU"), 50);
        arguments.insert(arguments.end(), {"--out", m_box / "results"});
        nlohmann::json full = runJson(arguments);
        QCOMPARE(full.erase("files"), 1U);
        QVERIFY(full == front);
        QVERIFY(runProgram({"score", "--help"}).output.contains("--out"));
        QCOMPARE(runProgram({"score"}).status, 2);
        QCOMPARE(runProgram({"score", "--truth", m_box / "none", "--predictions", m_box / "none"}).status, 1);
    }

    void probeFindsTheRedMoment_data() {
        QTest::addColumn<double>("start");
        QTest::addColumn<double>("end");
        QTest::newRow("vfr.mp4") << 4.0 << 6.0;
        QTest::newRow("start5.mp4") << 4.0 << 6.0;
        QTest::newRow("long12min.mp4") << 660.0 << 670.0;
        if (qEnvironmentVariableIsSet("PARALENS_LONG_TESTS")) {
            for (const char* name : {"base.mp4", "base.mkv", "base.ts", "vp8.webm", "bframes.avi",
                                     "width854.mp4", "full709.mp4", "rot90.mp4"}) {
                QTest::newRow(name) << 4.0 << 6.0;
            }
        }
    }
    void probeFindsTheRedMoment() {
        REQUIRE_DEFAULT_MODELS();
        QFETCH(double, start);
        QFETCH(double, end);
        const auto original =
            runJson({"probe", makeClip(m_box.folder("clips"), QTest::currentDataTag()), "a red screen"})
                .at("rows")
                .at(0);
        QCOMPARE(original.at("kind"), "original");
        QCOMPARE(spanOf(original.at("base")), (Span{start, end}));
        QVERIFY(original.at("enhanced").is_null());
    }

    void theSameSeedGivesTheSameDistinctVariants() {
        REQUIRE_DEFAULT_MODELS();
        const auto first = runJson({"rewrite", "A person opens the door.", "--seed", "3"});
        std::filesystem::remove_all(m_box / "home/.cache/paralens/scratch");
        QVERIFY(runJson({"rewrite", "A person opens the door.", "--seed", "3"}) == first);
        std::set<std::string> texts;
        std::set<std::string> kinds;
        for (const auto& variant : first.at("variants")) {
            if (variant.at("kept")) {
                QVERIFY(texts.insert(variant.at("text")).second);
                kinds.insert(variant.at(variant.at("kind") == "positive" ? "step" : "component"));
            }
        }
        QCOMPARE(kinds, (std::set<std::string>{"word", "structure", "subject", "verb", "object"}));
    }

    void aKilledExperimentEndsAsAWholeOneDoes() {
        REQUIRE_DEFAULT_MODELS();
        const Scenes scenes(m_box, "scenes");
        const std::string file = m_box.write("grid.json", R"({"recipes": "base", "seeds": 3,
            "models": {"model": "mmn-small", "settings": {"width": 16, "tuned-layers": 1, "epochs": 12}}})");
        const auto checkpointsOf = [&](const std::string& project) {
            const auto runs = runJson({"train", project, "--experiment", file}).at("runs");
            return std::vector<std::string>{runs.at(1).at("checkpoint"), runs.at(2).at("checkpoint")};
        };
        for (const char* name : {"killed", "whole"}) {
            runJson({"import", m_box / name, "--queries", scenes.queries, "--features", scenes.features,
                     "--stride", "1"});
        }
        // The second seed is interrupted, which saves its place, and the third killed.
        for (const auto stop : {&QProcess::terminate, &QProcess::kill}) {
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + "/" PARALENS_PROGRAM,
                          {"train", (m_box / "killed").c_str(), "--experiment", file.c_str()});
            const QString checkpoints = (m_box / "killed/checkpoints").c_str();
            const auto finished = [&] { return QDir(checkpoints).entryList({"*.safetensors"}).size(); };
            const qsizetype before = finished();
            QVERIFY(QTest::qWaitFor([&] { return finished() > before; }, 120'000));
            QTest::qWait(50);
            (process.*stop)();
            process.waitForFinished();
        }
        QCOMPARE(checkpointsOf(m_box / "killed"), checkpointsOf(m_box / "whole"));
    }

    void threeVideosAndACsvNeedNoCode() {
        REQUIRE_DEFAULT_MODELS();
        const std::string project = m_box / "my project";
        QCOMPARE(
            runJson({"import", project, "--videos", m_box / "videos", "--queries", m_box / "queries.csv"})
                .at("imported"),
            3);
        QCOMPARE(runJson({"index", project}).at("frames"), 25);
        const auto runs = runJson({"train", project, "--model", "siglip"}).at("runs");
        QCOMPARE(runs.at(0).at("recipe"), "base");
        QVERIFY(runs.at(0).at("checkpoint") != runs.at(1).at("checkpoint"));

        const auto seen =
            runJson({"probe", m_box / "videos/second.mp4", "a green wall", "--project", project});
        QCOMPARE(seen.at("rows").at(0).at("seen_in_training"), true);
        QCOMPARE(spanOf(seen.at("rows").at(0).at("enhanced")), (Span{0, 3}));
        const auto unseen =
            runJson({"probe", m_box / "videos/first.mp4", "a red screen", "--project", project});
        QCOMPARE(unseen.at("rows").at(0).at("seen_in_training"), false);
        QCOMPARE(unseen.at("video_seen_in_training"), false);

        const auto metrics = runJson({"evaluate", project, "--model", "siglip"}).at("metrics");
        QCOMPARE(metrics.at("original").at("R1@0.7"), 100);
        QVERIFY(metrics.at("worst").at("mIoU") <= metrics.at("rewritten").at("mIoU"));
    }

    void questionsAndCaptionsAreScoredToo() {
        REQUIRE_DEFAULT_MODELS();
        const std::string project = m_box / "questions";
        runJson({"import", project, "--videos", m_box / "videos", "--queries",
                 m_box.write("questions.csv",
                             "video,start,end,question,a0,a1,answer\n"
                             "first,4,6,What colour is it?,a blue screen,a red screen,1\n"
                             "first,0,4,What colour is it?,a blue screen,a red screen,0\n"
                             "third,,,a yellow screen,,,\n")});
        const auto metrics = runJson({"evaluate", project}).at("metrics").at("original");
        QCOMPARE(metrics.at("accuracy"), 100);
        QCOMPARE(metrics.at("t2v/R1"), 100);
        const auto rows =
            runJson({"probe", m_box / "videos/first.mp4", "What colour is it?", "--project", project})
                .at("rows");
        QCOMPARE(rows.at(0).at("base").at("answer"), "a red screen");
    }
};

PARALENS_TEST(command_line, CommandLineTest)

} // namespace paralens::test

#include "command_line_test.moc"
