#include "domain/random.h"
#include "faults/day.h"
#include "store/project_review.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

/// Each job is stopped at seeded moments among its writes, and run again.
class InterruptionTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    std::optional<Day> m_day;

    void addMoments(int count) const {
        QTest::addColumn<QString>("name");
        QTest::addColumn<long>("moment");
        Random random(count);
        for (int index = 0; index < count; ++index) {
            const Day::Job& job = m_day->jobs()[index % m_day->jobs().size()];
            const long moment = 1 + static_cast<long>(random.below(job.changes));
            QTest::addRow("%d %s at %ld", index, job.name.c_str(), moment)
                << QString(job.name.c_str()) << moment;
        }
    }

    void checkThatItGoesOn(const Day::Job& job, const QByteArray& output) const {
        const std::filesystem::path project = m_box / "project";
        if (job.name != "import" || Project::existsAt(project)) {
            std::set<std::int64_t> stored;
            for (const Decision& decision : ProjectReview::decisions(Project(project))) {
                stored.insert(decision.itemId);
            }
            for (const QByteArray& line : job.name == "review" ? output.split('\n') : QByteArrayList()) {
                QVERIFY2(line.isEmpty() || stored.contains(line.toLongLong()), line);
            }
            QCOMPARE(errorOf([&] { contentsOf(project); }), "");
        }
        Running again(job.words, project);
        QVERIFY2(again.status() == 0, again.readAllStandardError());
        QCOMPARE(differences(contentsOf(project), job.after).join(' '), "");
    }

    static bool isLong() { return qEnvironmentVariableIsSet("PARALENS_LONG_TESTS"); }

private Q_SLOTS:
    void initTestCase() {
        REQUIRE_DEFAULT_MODELS();
        m_day.emplace(m_box);
    }

    void aKilledJobLosesNothing_data() { addMoments(isLong() ? 200 : 6); }
    void aKilledJobLosesNothing() {
        QFETCH(QString, name);
        QFETCH(long, moment);
        const Day::Job& job = m_day->job(name.toStdString());
        Running running(job.words, m_day->projectBefore(job.name), "kill", moment);
        QCOMPARE(running.status(), -1);
        checkThatItGoesOn(job, running.readAllStandardOutput());
    }

    void aFullDiskIsNamedAndLosesNothing_data() { addMoments(isLong() ? 60 : 6); }
    void aFullDiskIsNamedAndLosesNothing() {
        QFETCH(QString, name);
        QFETCH(long, moment);
        const Day::Job& job = m_day->job(name.toStdString());
        Running running(job.words, m_day->projectBefore(job.name), "full", moment);
        const int status = running.status();
        const QByteArray output = running.readAllStandardOutput();
        if (status == 0) { // only SQLite's tidying up was left
            QCOMPARE(differences(contentsOf(m_box / "project"), job.after).join(' '), "");
        } else {
            const QByteArray said = output + running.readAllStandardError();
            QVERIFY2(status == 1 && said.contains("Make room"), said);
        }
        checkThatItGoesOn(job, output);
    }
};

PARALENS_TEST(interruption, InterruptionTest)

} // namespace paralens::test

#include "interruption_test.moc"
