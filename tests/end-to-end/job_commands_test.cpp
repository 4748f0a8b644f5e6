#include "program.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QTest>

namespace paralens::test {

/// Packs, submits and merges with the program itself. Two scripts stand in for Slurm;
/// packaging/check-cluster.sh uses the real one.
class JobCommandsTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    const std::string m_project = m_box / "project";
    const std::string m_job = m_box / "Ana's $job `1`";

    void install(const std::string& name, const std::string& script) const {
        permissions(m_box.write("bin/" + name, "#!/bin/sh\n" + script), std::filesystem::perms::owner_all);
    }

private Q_SLOTS:
    void initTestCase() {
        m_box.makeColourDataset();
        install("squeue", "cat \"$HOME/queue\" 2>/dev/null || true\n");
        install("sbatch", R"sh(
for word; do case $word in
    --partition=none) echo 'sbatch: error: invalid partition specified: none' >&2; exit 1 ;;
    --array=*) tasks=${word#*=} ;;
esac; done
script=$(cat)
for task in $(echo "$tasks" | tr , ' '); do
    [ "$task" = "$LOST_TASK" ] || SLURM_CPUS_PER_TASK=1 SLURM_ARRAY_TASK_ID=$task sh -c "$script" >&2
done
echo '41;cluster'
)sh");
        qputenv("PATH", QByteArray((m_box / "bin").c_str()) + ':' + qgetenv("PATH"));
        runJson({"import", m_project, "--videos", m_box / "videos", "--queries", m_box / "queries.csv"});
        runJson({"index", m_project, "--encoder", PARALENS_TESTS_DIR "/reference/tiny/siglip"});
        remove_all(m_box / "project/features");
    }

    void misuseAndFailureAreToldApart() {
        QCOMPARE(runProgram({"pack-job", m_project, m_job}).status, 2);
        QCOMPARE(runProgram({"run", m_job, "--shard", "0/2"}).status, 2);
        QVERIFY(runProgram({"run", m_job}).errors.contains("there is no job there"));
        QCOMPARE(runProgram({"pack-job", m_project, m_job, "--recipe", "unknown"}).status, 1);
        QVERIFY(!std::filesystem::exists(m_job));
    }

    void aLostShardIsSubmittedAgainAlone() {
        const nlohmann::json packed =
            runJson({"pack-job", m_project, m_job, "--index", "--map", m_box / "videos", "/far"});
        QCOMPARE(packed["videos"].get<int>(), 3);
        QCOMPARE(packed["copied_videos"].get<int>(), 0);
        QCOMPARE(runProgram({"merge", m_project, m_job}).status, 1);
        QVERIFY(runProgram({"submit", m_job, "--partition", "none"}).errors.contains("invalid partition"));
        const Finished shown =
            runProgram({"submit", m_job, "--dry-run", "--gres", "gpu:1", "--", "--qos=low"});
        QVERIFY(shown.output.contains("'--gres=gpu:1' '--qos=low'") &&
                shown.output.contains("--device cuda"));

        const std::vector<std::string> submit{"submit",         m_job,           "--shards", "3", "--map",
                                              m_box / "videos", m_box / "videos"};
        qputenv("LOST_TASK", "2");
        const nlohmann::json first = runJson(submit);
        qunsetenv("LOST_TASK");
        QCOMPARE(first["submitted"].dump(), "[1,2,3]");
        QCOMPARE(first["slurm_job"].get<std::string>(), "41");
        QCOMPARE(runJson({"status", m_job})["unfinished"][0]["work"].get<std::string>(),
                 "indexing second.mp4");

        const std::string named = first["command"].end()[-2];
        m_box.write("home/queue", "N/A other\n2 " + named.substr(named.find('=') + 1) + '\n');
        QCOMPARE(runJson(submit)["submitted"].dump(), "[]");
        QVERIFY(runProgram({"submit", m_job, "--shards", "2"}).errors.contains("in 3 shards"));
        m_box.write("home/queue", "");
        QCOMPARE(runJson(submit)["submitted"].dump(), "[2]");
        QVERIFY(runProgram(submit).output.contains("The job is finished"));

        QCOMPARE(runJson({"merge", m_project, m_job + "/results"})["results"]["videos"].get<int>(), 3);
        QCOMPARE(runJson({"merge", m_project, m_job})["results"]["merged"].get<int>(), 0);
        QCOMPARE(runJson({"index", m_project})["newly_indexed"].get<int>(), 0);
    }

    void theDoctorTellsAbsentFromBroken() {
        const auto stateOf = [](const Finished& finished, const char* subject) {
            const nlohmann::json findings = nlohmann::json::parse(finished.output.toStdString())["findings"];
            const auto found =
                std::ranges::find_if(findings, [&](const auto& each) { return each["subject"] == subject; });
            return found != findings.end() ? found->at("state").get<std::string>() : "";
        };
        const std::vector<std::string> doctor{"doctor", "--json", "--models", m_box / "no models"};
        const Finished bare = runProgram(doctor);
        QCOMPARE(bare.status, 0);
        QCOMPARE(stateOf(bare, "model siglip"), "absent");
        QCOMPARE(stateOf(bare, "grammar"), "fine");
        QCOMPARE(stateOf(bare, "sbatch"), "fine");
        qputenv("WNSEARCHDIR", (m_box / "no words").c_str());
        const Finished wordless = runProgram(doctor);
        qunsetenv("WNSEARCHDIR");
        QCOMPARE(wordless.status, 1);
        QCOMPARE(stateOf(wordless, "grammar"), "broken");
    }
};

PARALENS_TEST(job_commands, JobCommandsTest)

} // namespace paralens::test

#include "job_commands_test.moc"
