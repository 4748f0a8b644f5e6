#include "domain/text.h"
#include "formats/zip_archive.h"
#include "neural/safetensors.h"
#include "store/detail/database.h"
#include "support/clips.h"
#include "support/registry.h"
#include "support/scenes.h"
#include "workflows/corpus.h"
#include "workflows/import.h"
#include "workflows/jobs/job_files.h"
#include "workflows/training/run_shelf.h"
#include "workflows/video_directory.h"
#include "workflows/video_names.h"

#include <QFile>
#include <QTcpServer>
#include <QTest>

namespace paralens::test {

/// What other people send reaches nothing but itself.
class ForeignFilesTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Progress m_progress;

private Q_SLOTS:
    void aPlaylistOpensNoAddressAndNoOtherFile() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const auto video = makeColourClip(m_box.folder("videos"), "private.ts", {{"red", 1}});
        for (const std::string& target : {concat("http://127.0.0.1:", server.serverPort(), "/a.ts"),
                                          video.string(), video.filename().string()}) {
            for (const std::string& playlist :
                 {concat("#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n", target, "\n#EXT-X-ENDLIST\n"),
                  concat("ffconcat version 1.0\nfile '", target, "'\n")}) {
                for (const char* name : {"videos/list.mp4", "videos/list.m3u8"}) {
                    QVERIFY(errorOf([&] {
                                inspectVideo(m_box.write(name, playlist));
                            }).contains("cannot be read"));
                }
            }
        }
        QVERIFY(!server.waitForNewConnection(50));
    }

    void aLinkInAProjectIsNotWrittenThrough() {
        Project project(m_box / "linked", Project::IfMissing::Create);
        const RunShelf shelf(project);
        const Run run{.madeFrom = "made"};
        const auto outside = m_box.write("thesis.txt", "mine");
        create_symlink(outside, m_box.folder("linked/checkpoints/unfinished") / "made-0.safetensors");
        const NamedMatrices state{{"sums", Matrix{1, {2}}}};
        shelf.saveUnfinished(run, state);
        QCOMPARE(file_size(outside), 4U);
        QVERIFY(shelf.unfinished(run) == state);
    }

    void aJobCarriesOnlyAModelsOwnFiles() {
        m_box.write("keys/token.json", "secret");
        m_box.write("model/notes.txt", "secret");
        m_box.write("model/model.safetensors", "weights");
        Job job{
            .rewriteSettings = "{}",
            .corpus = {.featureSets = {{.textEncoder = m_box / "keys"}, {.textEncoder = m_box / "model"}}}};
        carryUnmappedFiles(job, {m_box.folder("job")}, m_progress);
        QStringList carried;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(m_box / "job")) {
            if (entry.is_regular_file()) {
                carried += entry.path().filename().c_str();
            }
        }
        QCOMPARE(carried, QStringList("model.safetensors"));
    }

    void impossibleRowsAreRefused() {
        const Scenes scenes(m_box, "scenes");
        for (int index = 0;
             const char* change : {"PRAGMA user_version = -1", "UPDATE queries SET answer = 7",
                                   "INSERT INTO index_settings VALUES (1, 'siglip', 1e15, 0)",
                                   "INSERT INTO videos VALUES (1, 'a.mp4', 'print', 1, 1e15, '')"}) {
            const auto folder = m_box / concat("rows", index++);
            importInto(folder, {.queryFiles = {scenes.queries}}, m_progress);
            Database(folder / "project.sqlite").runScript(change);
            QVERIFY2(errorOf([&] {
                         const Project project(folder);
                         loadCorpus(project);
                         project.indexSettings();
                     }).contains("ParaLens"),
                     change);
        }
    }

    void anArchiveThatUnpacksToFarMoreIsRefused() {
        writeZip(m_box / "small.zip", {"a.json", std::string(65 << 20, ' ')}, {});
        QVERIFY(errorOf([&] { ZipReader(m_box / "small.zip").text("a.json"); }).contains("far more"));
    }

    void aNameOfManyPartsIsMatchedByItsEnd() {
        std::string name;
        for (int part = 0; part < 200'000; ++part) {
            name += "a/";
        }
        const std::vector videos{filelessVideo(name + "clip", 1)};
        QCOMPARE(VideoNames(videos).matches("a/clip").size(), 1U);
    }
};

PARALENS_TEST(foreign_files, ForeignFilesTest)

} // namespace paralens::test

#include "foreign_files_test.moc"
