#include "domain/json.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "tokenizers/tokenizer.h"
#include "workflows/rewrite.h"

#include <QTest>

namespace paralens::test {

class CheckpointsTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

private Q_SLOTS:
    void readsLlama2sTokenizer() {
        nlohmann::json definition;
        definition["added_tokens"][0] = {{"id", 1}, {"content", "<s>"}};
        definition["model"] = {
            {"byte_fallback", true},
            {"end_of_word_suffix", nullptr},
            {"merges", nlohmann::json::array({"g o", "▁ go"})},
            {"vocab", {{"▁", 2}, {"g", 3}, {"o", 4}, {"go", 5}, {"▁go", 6}, {"<0xC3>", 7}, {"<0xA9>", 8}}}};
        m_box.folder("llama2");
        const auto tokenizer =
            loadTokenizer(m_box.write("llama2/tokenizer.json", definition.dump()).parent_path());
        QCOMPARE(tokenizer->encode("go go é"), (TokenIds{5, 6, 2, 7, 8}));
        QCOMPARE(tokenizer->decode({5, 6, 2, 7, 8}), "go go é");
        QCOMPARE(tokenizer->textOpening(), TokenIds{1});
    }

    void aFoldersModelWritesAndItsVariantsOutliveTheFolder() {
        REQUIRE_DEFAULT_MODELS();
        Engine engine(chooseCompute(), ModelLibrary());
        Workspace workspace(engine, m_box / "project", Project::IfMissing::Create);
        std::filesystem::copy(PARALENS_TESTS_DIR "/reference/tiny/qwen2", m_box / "qwen2");
        saveRewriteSetup(workspace, {{.preset = "paraphrase", .languageModel = m_box / "qwen2"}});
        Progress progress;
        const VariantSet set = variantsOf(workspace, {"A goat climbs."}, 0, progress);
        QVERIFY(set.variants.at(1).model.starts_with("qwen2@"));
        std::filesystem::remove_all(m_box / "qwen2");
        QVERIFY(storedVariants(workspace, {"A goat climbs."}, 0) == set);
        QVERIFY(
            errorOf([&] { variantsOf(workspace, {"A seal dives."}, 0, progress); }).contains("nor a folder"));
    }
};

PARALENS_TEST(checkpoints, CheckpointsTest)

} // namespace paralens::test

#include "checkpoints_test.moc"
