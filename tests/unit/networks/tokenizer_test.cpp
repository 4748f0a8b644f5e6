#include "tokenizers/tokenizer.h"

#include "checkpoints.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class TokenizerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalsTheReference_data() {
        QTest::addColumn<QString>("path");
        for (const std::filesystem::path& folder : referenceCheckpoints()) {
            QTest::newRow(folder.filename().c_str()) << QString::fromStdString(folder.string());
        }
    }

    void equalsTheReference() {
        QFETCH(QString, path);
        if (!isDownloaded(path.toStdString())) {
            QSKIP("The model has not been downloaded.");
        }
        const auto tokenizer = loadTokenizer(path.toStdString());
        const nlohmann::json expected = expectationsFor(path.toStdString());
        std::string mistakes;
        const auto check = [&](const TokenIds& ours, const nlohmann::json& record) {
            if (record.at("tokens") != ours) {
                mistakes += "\n" + nlohmann::json{record.value("text", ""), record["tokens"], ours}.dump();
            }
        };
        for (const nlohmann::json& record : expected.at("encodings")) {
            check(tokenizer->encode(record.at("text").get<std::string>()), record);
        }
        for (const nlohmann::json& record : expected.value("texts", nlohmann::json())) {
            check(tokenizer->wrapped(record.at("text").get<std::string>(), expected.at("max_tokens")),
                  record);
        }
        for (const nlohmann::json& record : expected.value("pairs", nlohmann::json())) {
            check(
                tokenizer->wrappedPair(record.at("premise").get<std::string>(),
                                       record.at("hypothesis").get<std::string>(), expected.at("max_tokens")),
                record);
        }
        QVERIFY2(mistakes.empty(), mistakes.c_str());
    }

    void decodesWhatItEncoded() {
        const std::string text = " Café, 猫 😀\n12  it's";
        for (const char* family : {"llama", "qwen2"}) {
            const auto tokenizer = loadTokenizer(tinyCheckpoint(family));
            QCOMPARE(tokenizer->decode(tokenizer->encode(text)), text);
        }
    }

    void takesBytesThatAreNotUtf8() {
        for (const char* family : kTinyFamilies) {
            const auto tokenizer = loadTokenizer(tinyCheckpoint(family));
            QCOMPARE(tokenizer->encode("a \xFF door"), tokenizer->encode("a \uFFFD door"));
        }
    }
};

PARALENS_TEST(tokenizer, TokenizerTest)

} // namespace paralens::test

#include "tokenizer_test.moc"
