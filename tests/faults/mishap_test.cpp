#include "faults/day.h"
#include "store/project_review.h"
#include "support/registry.h"

#include <QFile>
#include <QTcpServer>
#include <QTest>

namespace paralens::test {

/// What befalls a project between its jobs.
class MishapTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    std::optional<Day> m_day;

    /// All that it prints, after its exit status.
    static QByteArray outcomeOf(const Words& words, const std::filesystem::path& project) {
        Running running(words, project);
        const int status = running.status();
        return QByteArray::number(status) + ' ' + running.readAllStandardOutput() +
               running.readAllStandardError();
    }
    static QByteArray tableOf(const std::filesystem::path& project) {
        Running running({"evaluate", "P"}, project);
        return running.status() == 0 ? running.readAllStandardOutput() : running.readAllStandardError();
    }
    static void allowWriting(const std::filesystem::path& project, bool allows) {
        const auto change =
            allows ? std::filesystem::perm_options::add : std::filesystem::perm_options::remove;
        permissions(project, std::filesystem::perms::owner_write, change);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(project)) {
            permissions(entry.path(), std::filesystem::perms::owner_write, change);
        }
    }
    /// Cuts each file short, or changes one bit of its numbers.
    static void damage(const std::filesystem::path& folder, bool cuts) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (QFile file(entry.path()); file.open(QIODevice::ReadWrite)) {
                QByteArray bytes = file.readAll();
                cuts ? bytes.chop(5) : void(bytes[bytes.size() - 2] ^= 1);
                file.resize(0);
                file.write(bytes);
            }
        }
    }

private Q_SLOTS:
    void initTestCase() {
        REQUIRE_DEFAULT_MODELS();
        m_day.emplace(m_box);
    }

    void aReadOnlyProjectSaysHowToGoOn() {
        for (const char* name : {"index", "review", "merge"}) {
            const auto project = m_day->projectBefore(name);
            const Contents before = contentsOf(project);
            allowWriting(project, false);
            const QByteArray said = outcomeOf(m_day->job(name).words, project);
            allowWriting(project, true);
            QVERIFY2(said.startsWith("1 ") && said.contains("writable"), said);
            QVERIFY(contentsOf(project) == before);
        }
    }

    void twoInstancesOfAJobEndAsOneDoes() {
        for (const Day::Job& job : m_day->jobs()) {
            const auto project = m_day->projectBefore(job.name);
            Running first(job.words, project);
            Running second(job.words, project);
            QVERIFY2(first.status() == 0, job.name.c_str() + first.readAllStandardError());
            QVERIFY2(second.status() == 0, job.name.c_str() + second.readAllStandardError());
            QCOMPARE(differences(contentsOf(project), job.after).join(' '), "");
        }
    }

    void twoReviewersAndAMergeKeepEveryVote() {
        const auto project = m_day->projectBefore("review");
        Running first({"review", "P", "a"}, project);
        Running second({"review", "P", "d"}, project);
        Running merge(m_day->job("merge").words, project);
        QCOMPARE(first.status() | second.status() | merge.status(), 0);
        const Project opened(project);
        QCOMPARE(ProjectReview::decisions(opened).size(), 4 * ProjectReview::items(opened).size());
    }

    void aProjectThatMovesWithoutItsVideosStillFindsThem() {
        const auto moved = m_box.folder("far/away") / "project";
        rename(m_day->projectBefore("index"), moved);
        const QByteArray said = outcomeOf(m_day->job("index").words, moved);
        QVERIFY2(said.startsWith("0 "), said);
        QVERIFY(contentsOf(moved).at("features/") == m_day->job("index").after.at("features/"));
    }

    void movedVideosAreNamedAndFoundByImportingThem() {
        const auto project = m_day->projectBefore("index");
        rename(m_box / "videos", m_box / "elsewhere");
        const QByteArray said = outcomeOf(m_day->job("index").words, project);
        outcomeOf({"import", "P", "--videos", m_box / "elsewhere"}, project);
        outcomeOf(m_day->job("index").words, project);
        rename(m_box / "elsewhere", m_box / "videos");
        QVERIFY2(said.contains("first.mp4") && said.contains("import"), said);
        QVERIFY(contentsOf(project).at("features/") == m_day->job("index").after.at("features/"));
        QCOMPARE(Project(project).videos().size(), 3U);
    }

    void aDamagedFileIsNoticedAndMadeAgain_data() {
        QTest::addColumn<bool>("cuts");
        QTest::newRow("cut short") << true;
        QTest::newRow("one bit") << false;
    }
    void aDamagedFileIsNoticedAndMadeAgain() {
        QFETCH(bool, cuts);
        const QByteArray table = tableOf(m_day->projectBefore(""));
        QVERIFY2(table.contains("mIoU"), table);
        for (const auto& [folder, remedy] : {std::pair{"checkpoints", "train"}, {"imported", "import"}}) {
            const auto project = m_day->projectBefore("");
            damage(project / folder, cuts);
            const QByteArray said = tableOf(project);
            QVERIFY2(said.contains("damaged") && said.toLower().contains(remedy), said);
            QVERIFY(outcomeOf(m_day->job(remedy).words, project).startsWith("0 "));
            QCOMPARE(tableOf(project), table);
        }
        const auto project = m_day->projectBefore("");
        damage(project / "features", cuts);
        QVERIFY(outcomeOf(m_day->job("index").words, project).startsWith("0 "));
        QCOMPARE(differences(contentsOf(project), m_day->job("merge").after).join(' '), "");
    }

    void withNoModelsAndNoNetworkReviewAndStoredResultsWork() {
        const auto project = m_day->projectBefore("review");
        const QByteArray table = tableOf(project);
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(closed.serverPort()));
        closed.close();
        qunsetenv("HF_HUB_OFFLINE");
        qputenv("no_proxy", "127.0.0.1");
        qputenv("PARALENS_MODELS", (m_box / "no-models").c_str());

        const QByteArray said = outcomeOf({"rewrite", "a new sentence"}, project);
        QVERIFY2(said.startsWith("1 ") && said.contains("--models"), said);
        QCOMPARE(tableOf(project), table);
        for (const Words& words :
             {m_day->job("review").words, m_day->job("merge").words, Words{"agreement", "P"}}) {
            QVERIFY2(outcomeOf(words, project).startsWith("0 "), words.front().c_str());
        }
    }
};

PARALENS_TEST(mishap, MishapTest)

} // namespace paralens::test

#include "mishap_test.moc"
