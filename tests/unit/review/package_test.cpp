#include "formats/review_package.h"
#include "media/video_reader.h"
#include "media/video_scan.h"
#include "media/video_trimming.h"
#include "support/clips.h"
#include "support/registry.h"
#include "unit/review/review_fixture.h"
#include "workflows/review/judging.h"
#include "workflows/review/merging.h"
#include "workflows/review/packing.h"
#include "workflows/review/unpacking.h"

#include <zip.h>
#include <QTest>

namespace paralens::test {

class PackageTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Progress m_progress;

    static void putInArchive(const std::filesystem::path& file, const char* name, const std::string& bytes) {
        zip_t* archive = zip_open(file.c_str(), ZIP_CREATE, nullptr);
        zip_file_add(archive, name, zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
                     ZIP_FL_OVERWRITE);
        zip_close(archive);
    }
    std::filesystem::path packageFor(const Project& project, const std::string& reviewer) {
        return packForReview(project, {m_box / "out", {reviewer}}, m_progress).shares.front().file;
    }

private Q_SLOTS:
    void initTestCase() { m_box.makeColourDataset(); }

    void aClipIsExactlyItsSpan() {
        for (const char* name : {"vfr.mp4", "start5.mp4", "rot90.mp4", "width854.mp4"}) {
            trimVideo(makeClip(m_box.folder("odd"), name), {4, 6}, m_box / "clip.mp4", m_progress);
            QCOMPARE(qRound(scanVideo(m_box / "clip.mp4").durationSeconds * 10), 20);
            VideoReader reader(m_box / "clip.mp4");
            do {
                const Picture picture = reader.picture();
                const std::size_t corner = picture.offsetOf(picture.width - 1, picture.height - 1);
                QVERIFY2(picture.rgb[corner] > 220 && picture.rgb[corner + 2] < 40, name);
                QVERIFY2(picture.rgb[picture.offsetOf(picture.width / 2, 25) + 1] > 220, name);
            } while (reader.advance());
        }
    }

    void votesGoOutAndComeBack() {
        Project project(makeReviewProject(m_box, "lead"));
        ProjectReview::setSetting(project, kGuidelinesSetting, "Be strict.");
        const PackReport report =
            packForReview(project, {m_box / "out", {"First", "../Second"}, 0.5}, m_progress);
        QCOMPARE(report.shares[0].items + report.shares[1].items, 18U);
        QCOMPARE(report.withoutClip, 1U);
        QCOMPARE(report.shares[1].file, m_box / "out/---Second.plreview");
        QVERIFY(describedInJson(readPackage(report.shares[0].file)).find((m_box / "").string()) ==
                std::string::npos);

        const std::filesystem::path folder = unpackForReview(report.shares[0].file, m_progress);
        Project share(folder);
        QCOMPARE(loadReview(share).guidelines, "Be strict.");
        QCOMPARE(share.videos().size(), report.shares[0].clips);
        act(share, "First",
            [](ReviewAction& action, const auto& items) { action.write(editedTo(items[0], "reworded")); });
        act(share, "First",
            [](ReviewAction& action, const auto& items) { action.decide(items[1].id(), Verdict::Accept); });
        QCOMPARE(unpackForReview(report.shares[0].file, m_progress), folder);
        QCOMPARE(exportVotes(share, m_box / "early.plvotes"), 3U);
        const MergeReport first = mergeVotes(project, m_box / "early.plvotes");
        QVERIFY(first.changed == 3 && first.written == 1 && first.setAside.empty());
        QCOMPARE(waitingItems(loadReview(project)).size(), 1U);

        ProjectReview::save(share, {}, undoOf(loadReview(share).ledger, "First").decisions);
        exportVotes(share, m_box / "late.plvotes");
        QCOMPARE(mergeVotes(project, m_box / "late.plvotes").changed, 1U);
        const std::vector<Decision> merged = ProjectReview::decisions(project);
        for (const char* name : {"late.plvotes", "early.plvotes"}) {
            QCOMPARE(mergeVotes(project, m_box / name).changed, 0U);
            QVERIFY(ProjectReview::decisions(project) == merged);
        }
        QCOMPARE(readPackage(packageFor(project, "first")).items.size(), 11U);
        QVERIFY(errorOf([&] { mergeVotes(project, report.shares[0].file); }).contains("holds no votes"));
        Project other(m_box / "other", Project::IfMissing::Create);
        QVERIFY(errorOf([&] { mergeVotes(other, m_box / "late.plvotes"); }).contains("not in this project"));
    }

    void aPackageWritesOnlyItsOwnClips() {
        const std::filesystem::path file = packageFor(Project(makeReviewProject(m_box, "names")), "Third");
        for (const std::string& name :
             {std::string("../../stray"), std::string("clips/../../stray"), (m_box / "stray").string()}) {
            putInArchive(file, name.c_str(), "stray");
        }
        QVERIFY(exists(unpackForReview(file, m_progress) / "clips/1.mp4"));
        for (const auto& entry : std::filesystem::recursive_directory_iterator(m_box / "")) {
            QVERIFY(entry.path().filename() != "stray");
        }
    }

    void aDamagedPackageIsRefusedByName() {
        const std::filesystem::path file = packageFor(Project(makeReviewProject(m_box, "damage")), "Fourth");
        const auto refusal = [&] { return errorOf([&] { unpackForReview(file, m_progress); }); };
        putInArchive(file, "clips/2.mp4", "not a video");
        QVERIFY(refusal().contains("clips/2.mp4 in it is not a video"));
        putInArchive(file, "clips/2.mp4", std::string(5'000'000, '\0'));
        QVERIFY(refusal().contains("far more than it should"));
        putInArchive(file, "review.json", R"({"paralens_review": 2})");
        QVERIFY(refusal().contains("newer"));
        putInArchive(file, "review.json",
                     R"({"paralens_review": 1, "reviewer": "", "guidelines": "", "items": [],
            "queries": [{"id": "q", "text": "t", "options": ["a"], "answer": 7, "clip": 0}]})");
        QVERIFY(refusal().contains("damaged"));
        std::filesystem::resize_file(file, 100);
        QVERIFY(refusal().contains("cannot be opened"));
    }
};

PARALENS_TEST(package, PackageTest)

} // namespace paralens::test

#include "package_test.moc"
