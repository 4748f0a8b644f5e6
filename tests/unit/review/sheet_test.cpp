#include "domain/text.h"
#include "formats/review_sheet.h"
#include "support/registry.h"
#include "unit/review/review_fixture.h"
#include "workflows/review/merging.h"
#include "workflows/review/packing.h"

#include <QFile>
#include <QStringEncoder>
#include <QTest>

namespace paralens::test {

class SheetTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Progress m_progress;

    static std::string idOf(const ReviewItem& item) { return concat('v', std::hex, item.id()); }
    static Standing standingOf(const Project& project, const ReviewItem& item) {
        return loadReview(project).ledger.find(item.id())->ballot().standing();
    }

private Q_SLOTS:
    void initTestCase() { m_box.makeColourDataset(); }

    void theSheetKeepsTextAsTextAndReadsBack() {
        Project project(makeReviewProject(m_box, "sent"));
        const PackRequest request{
            .folder = m_box / "out", .reviewers = {"Colleague"}, .asSpreadsheets = true};
        const std::filesystem::path file = packForReview(project, request, m_progress).shares.front().file;
        QVERIFY(exists(file.parent_path() / "clips/3.mp4") && exists(file.parent_path() / "guidelines.txt"));
        QVERIFY(looksLikeVotes(file) && !looksLikeVotes(m_box / "queries.csv"));
        QFile source(file);
        QVERIFY(source.open(QIODevice::ReadOnly));
        QByteArray sheet = source.readAll();
        QVERIFY(sheet.contains("\"'=no, \"\"a green wall\"\" é\",Is it false of the clip?"));
        QVERIFY(errorOf([&] { mergeVotes(project, file); }).contains("holds no votes"));
        QVERIFY(errorOf([&] { packForReview(project, request, m_progress); }).contains("may hold votes"));
        const MergeReport report = mergeVotes(
            project,
            m_box.write("filled.csv", sheet.replace(",,,,,Colleague", ",yes,,,,Colleague").toStdString()));
        QVERIFY(report.changed == 12 && report.setAside.empty());
    }

    void itIsReadAsPeopleSaveIt() {
        Project project(makeReviewProject(m_box, "saved"));
        const std::vector<ReviewItem> items = ProjectReview::items(project);
        const std::string text = concat(
            "My review;;;\r\n\r\n Verdict ;ID;Reviewer;Reason;Edit;Mine\r\n", " Yes. ;", idOf(items[0]),
            ";Colleague\r\n;;;\r\n", "NO;", idOf(items[1]), ";;True of the clip\r\n", "0;", idOf(items[2]),
            ";;too dark\r\n", ";", idOf(items[3]), ";;;\"'2 walls;\r\nyellow\"\r\n", "relabel;",
            idOf(items[4]), "\r\n?;", idOf(items[5]), "\r\n;", idOf(items[6]), "\r\n");
        const MergeReport report = mergeVotes(project, m_box.write("saved.csv", text));
        QVERIFY(report.changed == 8 && report.written == 2 && report.setAside.empty());
        const ReviewState state = loadReview(project);
        const auto voteOn = [&](const ReviewItem& item) {
            return *state.ledger.find(item.id())->ballot().voteOf("Colleague");
        };
        QVERIFY(voteOn(items[0]).verdict == Verdict::Accept);
        QVERIFY(voteOn(items[1]).reason == Reason::TrueOfClip);
        QVERIFY(voteOn(items[2]).reason == Reason::Other && voteOn(items[2]).note == "too dark");
        QVERIFY(voteOn(editedTo(items[3], "2 walls; yellow")).verdict == Verdict::Accept);
        QVERIFY(voteOn(relabelled(items[4])).verdict == Verdict::Accept);
        QVERIFY(voteOn(items[5]).verdict == Verdict::Skip);

        const std::vector<Decision> merged = ProjectReview::decisions(project);
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        const QByteArray again = utf16(QString::fromStdString(text));
        QCOMPARE(mergeVotes(project, m_box.write("saved.txt", again.toStdString())).changed, 0U);
        QVERIFY(ProjectReview::decisions(project) == merged);
    }

    void aLaterCopyReplacesAnEarlierOneForGood() {
        Project project(makeReviewProject(m_box, "copies"));
        const std::vector<ReviewItem> items = ProjectReview::items(project);
        const auto copy = [&](const char* edit, const char* verdict) {
            return m_box.write(concat(edit, ".csv"), concat("id,verdict,edit\n", idOf(items[0]), ",,", edit,
                                                            '\n', idOf(items[1]), ',', verdict, '\n'));
        };
        QVERIFY(errorOf([&] { mergeVotes(project, copy("first", "yes")); }).contains("names nobody"));
        mergeVotes(project, copy("first", "yes"), "a");
        mergeVotes(project, copy("second", "no"), "A");
        QCOMPARE(mergeVotes(project, copy("first", "yes"), "a").changed, 0U);
        QVERIFY(standingOf(project, items[1]) == Standing::Rejected);
        QVERIFY(standingOf(project, editedTo(items[0], "first")) == Standing::Open);
        QVERIFY(standingOf(project, editedTo(items[0], "second")) == Standing::Approved);
    }

    void doubtfulRowsAreSetAsideByLine() {
        Project project(makeReviewProject(m_box, "doubts"));
        const std::vector<ReviewItem> items = ProjectReview::items(project);
        const auto file = m_box.write(
            "doubts.csv", concat("id,text,verdict,edit\n", idOf(items[2]), ",paint,yes\n", idOf(items[2]),
                                 ",paint,no\n", idOf(items[5]), ",paint,FALSE\n", idOf(items[0]),
                                 ",changed in place,yes\nv123,paint,yes\n1.2E+17,paint,yes\n", idOf(items[5]),
                                 ",paint,relabel\n", idOf(items[5]), ",paint,,#NAME?\n"));
        const MergeReport report = mergeVotes(project, file, "a");
        QCOMPARE(report.changed, 1U);
        const std::array causes{"another verdict",      "not a verdict", "not the one that was sent",
                                "not that of an item",  "not the id",    "relabelled",
                                "a spreadsheet has put"};
        QCOMPARE(report.setAside.size(), causes.size());
        for (std::size_t index = 0; index < causes.size(); ++index) {
            const std::string& problem = report.setAside[index];
            QVERIFY2(problem.starts_with(concat("line ", index + 3)) &&
                         problem.find(causes[index]) != std::string::npos,
                     problem.c_str());
        }
        QVERIFY(
            errorOf([&] { mergeVotes(project, m_box.write("book.xlsx", "PK\3\4")); }).contains("CSV UTF-8"));
    }
};

PARALENS_TEST(sheet, SheetTest)

} // namespace paralens::test

#include "sheet_test.moc"
