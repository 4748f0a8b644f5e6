#include "formats/feature_file.h"
#include "array_files.h"
#include "domain/text.h"
#include "formats/file_role.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QTest>

#include <hdf5.h>

#include <cmath>

namespace paralens::test {

class FeatureFileTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    const std::string m_frames = npy("<f4", "2, 2", bytesOf<float>({1, 2, 3, 4}));

    static QStringList entriesIn(const std::filesystem::path& path) {
        QStringList entries;
        readFeatureFile(path, [&entries](const FeatureEntry& entry) {
            std::string text = concat(entry.videoName, ' ', entry.frames.rows(), 'x', entry.frames.columns);
            for (const float value : entry.frames.values) {
                text += concat(' ', value);
            }
            for (const double seconds : entry.timestamps) {
                text += concat(" @", seconds);
            }
            text += concat(entry.durationSeconds > 0 ? concat(" of ", entry.durationSeconds) : "", ' ',
                           entry.encoder);
            entries += QString::fromStdString(
                simplified(entry.problem.empty() ? text : entry.videoName + "! " + entry.problem));
        });
        return entries;
    }
    QString inFile(const std::string& bytes) { return entriesIn(m_box.write("file", bytes)).join('\n'); }
    QString inNpz(const NamedArrays& arrays) {
        return entriesIn(writeNpz(m_box / "file.npz", arrays)).join('\n');
    }

    static void addDataset(hid_t file, const char* name, const std::vector<hsize_t>& shape,
                           const std::vector<double>& values, hid_t creation = H5P_DEFAULT) {
        const hid_t links = H5Pcreate(H5P_LINK_CREATE);
        H5Pset_create_intermediate_group(links, 1);
        const hid_t space = H5Screate_simple(static_cast<int>(shape.size()), shape.data(), nullptr);
        const hid_t dataset = H5Dcreate2(file, name, H5T_IEEE_F64BE, space, links, creation, H5P_DEFAULT);
        H5Dwrite(dataset, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data());
        H5Dclose(dataset);
        H5Sclose(space);
        H5Pclose(links);
    }

private Q_SLOTS:
    void readsEachPrecisionAndOrder() {
        QCOMPARE(inFile(m_frames), "2x2 1 2 3 4");
        QCOMPARE(roleOf(m_box / "file"), FileRole::Features);
        QCOMPARE(inFile(npy("<f2", "2,", bytesOf<std::uint16_t>({0x3C00, 0xC100}))), "1x2 1 -2.5");
        QCOMPARE(inFile(npy(">f2", "1,", bytesOf<std::uint16_t>({0x003C}))), "1x1 1");
        QCOMPARE(inFile(npy("<f8", "1, 2, 3", bytesOf<double>({1, 4, 2, 5, 3, 6}), true)), "2x3 1 2 3 4 5 6");
    }

    void readsTimestampsAndMetadata() {
        const std::u32string json = UR"({"model_name": "ViT-B/32", "duration": 2.5})";
        const std::string metadata =
            npy(concat("<U", json.size()), "", bytesOf(std::vector(json.begin(), json.end())));
        QCOMPARE(inNpz({{"frame_timestamps", npy("<i8", "2,", bytesOf<std::int64_t>({0, 2}))},
                        {"image_embeddings", m_frames},
                        {"metadata_json", metadata}}),
                 "2x2 1 2 3 4 @0 @2 of 2.5 ViT-B/32");
    }

    void tellsVideosFromArrayNames() {
        QCOMPARE(inNpz({{"arr_0", m_frames}}), "2x2 1 2 3 4");
        QCOMPARE(inNpz({{"pool5", m_frames}, {"duration", npy("<f4", "", bytesOf<float>({3}))}}),
                 "2x2 1 2 3 4 of 3");
        QCOMPARE(inNpz({{"K1", m_frames}, {"v_feat_x", m_frames}}), "K1 2x2 1 2 3 4\nv_feat_x 2x2 1 2 3 4");
        QCOMPARE(inNpz({{"a", m_frames}, {"b", m_frames}, {"c", m_frames}, {"clip", m_frames}}).count("2x2"),
                 4);
        QVERIFY(inNpz({{"rgb", m_frames}, {"flow", m_frames}})
                    .contains("any of \"rgb\" [2, 2], \"flow\" [2, 2]"));
        QVERIFY(inNpz({{"ids", npy("|S1", "2,", "ab")}, {"features", m_frames}})
                    .contains("rows seem to be the videos"));
    }

    void readsSafetensors() {
        const std::string header =
            R"({"K1": {"dtype": "BF16", "shape": [1, 2], "data_offsets": [0, 4]}, "K2": {"dtype": "F32", "shape": [1], "data_offsets": [4, 8]}})";
        QCOMPARE(inFile(bytesOf<std::uint64_t>({header.size()}) + header +
                        bytesOf<std::uint16_t>({0x3F80, 0xC020}) + bytesOf<float>({7})),
                 "K1 1x2 1 -2.5\nK2 1x1 7");
    }

    void readsHdf5AndNothingOutsideIt() {
        const std::filesystem::path path = m_box / "file.h5";
        const hid_t file = H5Fcreate(path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT);
        addDataset(file, "a.avi", {1, 2}, {1, 2});
        addDataset(file, "b/c3d_features", {2, 1}, {3, 4});
        addDataset(file, "b/timestamps", {2}, {0.5, 1});
        addDataset(file, "features/c", {1}, {5});
        H5Lcreate_external(path.c_str(), "a.avi", file, "linked", H5P_DEFAULT, H5P_DEFAULT);
        const hid_t outside = H5Pcreate(H5P_DATASET_CREATE);
        H5Pset_external(outside, (m_box / "outside").c_str(), 0, sizeof(double));
        addDataset(file, "stored", {1}, {6}, outside);
        H5Pclose(outside);
        H5Fclose(file);
        QCOMPARE(entriesIn(path),
                 (QStringList{"a.avi 1x2 1 2", "b 2x1 3 4 @0.5 @1", "c 1x1 5",
                              "linked! \"linked\" is a link to data elsewhere, which is not followed",
                              "stored! \"stored\" is a link to data elsewhere, which is not followed"}));
        resize_file(path, file_size(path) / 2);
        QVERIFY(errorOf([&] { entriesIn(path); }).contains("cut short"));
    }

    void saysWhyAnEntryCannotBeUsed() {
        QVERIFY(inFile(npy("|O", "", "pickle")).contains("pickled"));
        QVERIFY(inFile(npy("<f4", "0, 4", "")).contains("is empty"));
        QVERIFY(inFile(npy("<f4", "2, 1", bytesOf<float>({1, NAN}))).contains("NaN or infinity in row 1"));
        QVERIFY(inFile(npy("<f4", "2, 2, 2", std::string(32, '\0'))).contains("patches"));
        QVERIFY(inFile(npy("<f4", "4294967296, 4294967296", "")).contains("limit of 4 GiB"));
        QVERIFY(inNpz({{"features", m_frames}, {"times", npy("<f4", "1,", bytesOf<float>({0}))}})
                    .contains("each of the 2 rows"));
        QVERIFY(inNpz({{"features", m_frames}, {"times", npy("<f4", "2,", bytesOf<float>({1, 1}))}})
                    .contains("increase"));
    }

    void refusesABadFile() {
        for (std::size_t size = 6; size < m_frames.size(); ++size) {
            QVERIFY(errorOf([&] { inFile(m_frames.substr(0, size)); }).contains("cut short"));
        }
        QVERIFY(errorOf([&] { inFile("\x80\x04pickle"); }).contains("never opened"));
        QVERIFY(hasFeatureExtension("a.NPY") && hasFeatureExtension("a.hdf5") &&
                !hasFeatureExtension("a.pt"));
    }
};

PARALENS_TEST(feature_file, FeatureFileTest)

} // namespace paralens::test

#include "feature_file_test.moc"
