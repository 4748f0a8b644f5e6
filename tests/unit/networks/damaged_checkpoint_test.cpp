#include "checkpoints.h"
#include "domain/error.h"
#include "neural/safetensors.h"
#include "neural/sentence_encoder.h"
#include "reference/parity.h"
#include "support/registry.h"
#include "tokenizers/tokenizer.h"

#include <QTemporaryDir>
#include <QTest>

namespace paralens::test {

class DamagedCheckpointTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;

    /// What loading and running a damaged copy says. Any exception but Error fails the test.
    static QString refusalAfter(const std::string& family, const std::function<void(const Path&)>& damage) {
        const QTemporaryDir scratch;
        const Path folder = scratch.path().toStdString();
        std::filesystem::copy(tinyCheckpoint(family), folder);
        damage(folder);
        try {
            loadTokenizer(folder);
            compareWithReference(folder, {});
        } catch (const Error& error) {
            return QString(error.what()).replace(scratch.path(), "FOLDER");
        }
        return {};
    }

private Q_SLOTS:
    void namesAFileThatIsMissingOrCutShort() {
        for (const char* family : kTinyFamilies) {
            for (const auto& entry : std::filesystem::directory_iterator(tinyCheckpoint(family))) {
                const Path name = entry.path().filename();
                if (name == "expected.json" || name == "model.safetensors.index.json") {
                    continue;
                }
                QVERIFY(refusalAfter(family, [&](const Path& folder) {
                            remove(folder / name);
                        }).contains("FOLDER"));
                for (const std::uintmax_t size :
                     {std::uintmax_t{0}, std::uintmax_t{20}, entry.file_size() - 9}) {
                    const QString refusal =
                        refusalAfter(family, [&](const Path& folder) { resize_file(folder / name, size); });
                    QVERIFY2(refusal.contains(name.c_str()), entry.path().c_str());
                }
            }
        }
    }

    void refusesSettingsThatDoNotFit_data() {
        QTest::addColumn<QString>("patch");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* family, const char* patch, const char* cause) {
            QTest::addRow("%s %s", family, patch) << patch << cause;
        };
        row("bert", "{'model_type': 'gpt2'}", "its type is \"gpt2\"");
        row("bert", "{'model_type': 3}", "settings are damaged");
        row("bert", "{'num_hidden_layers': 3}", "lacks the tensor encoder.layer.2");
        row("bert", "{'num_attention_heads': 5}", "cannot be run");
        row("bert", "{'num_attention_heads': 0}", "cannot be run");
        row("bert", "{'hidden_act': 'relu'}", "activation \"relu\"");
        row("roberta", "{'id2label': {'2': 'LABEL_2'}}", "no label \"entailment\"");
        row("roberta", "{'id2label': {'2': null, '7': 'entailment'}}", "no label \"entailment\"");
        row("llama", "{'num_attention_heads': null}", "settings are damaged");
        row("llama", "{'num_key_value_heads': 0}", "no heads");
        row("llama", "{'tie_word_embeddings': false}", "lacks the tensor lm_head.weight");
        row("qwen2", "{'rope_parameters': {'rope_type': 'yarn'}}", "scaled rotary");
        row("siglip", "{'vision_config': {'image_size': 64}}", "cannot be run");
        row("clip", "{'vision_config': {'image_size': 0}}", "no room");
    }

    void refusesSettingsThatDoNotFit() {
        QFETCH(QString, patch);
        QFETCH(QString, cause);
        const QString refusal = refusalAfter(
            QString(QTest::currentDataTag()).section(' ', 0, 0).toStdString(), [&](const Path& folder) {
                auto config = nlohmann::json::parse(std::ifstream(folder / "config.json"));
                config.merge_patch(nlohmann::json::parse(patch.replace('\'', '"').toStdString()));
                std::ofstream(folder / "config.json") << config;
            });
        QVERIFY2(refusal.startsWith("The model in FOLDER") && refusal.contains(cause), qPrintable(refusal));
    }

    void refusesTokensThatDoNotFit() {
        for (const Device device : availableDevices()) {
            const SentenceEncoder encoder(tinyCheckpoint("bert"), {device});
            for (const TokenIds& tokens :
                 {TokenIds{2, 640}, TokenIds(), TokenIds(encoder.maxTokens() + 1, 5)}) {
                QVERIFY_THROWS_EXCEPTION(Error, encoder.encode({&tokens, 1}));
            }
            QCOMPARE(encoder.encode(std::vector<TokenIds>{{2, 639}}).rows(), 1);
        }
    }

    void storesMatrices() {
        const QTemporaryDir scratch;
        const Path path = scratch.filePath("features.safetensors").toStdString();
        const NamedMatrices matrices{{"a", {2, {1, -2, 0.1F, 4, 5, 6}}}, {"empty", {3}}, {"b", {1, {7}}}};
        std::string bytes = serializeMatrices(matrices);
        std::ofstream(path, std::ios::binary) << bytes;
        QCOMPARE(readMatrices(path), matrices);
        std::ofstream(path, std::ios::binary) << bytes.replace(bytes.find("[3,2]"), 5, "[4,2]");
        QVERIFY_THROWS_EXCEPTION(Error, readMatrices(path));
    }
};

PARALENS_TEST(damaged_checkpoint, DamagedCheckpointTest)

} // namespace paralens::test

#include "damaged_checkpoint_test.moc"
