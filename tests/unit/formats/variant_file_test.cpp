#include "formats/variant_file.h"
#include "domain/text.h"
#include "formats/file_role.h"
#include "support/registry.h"
#include "support/sandbox.h"

#include <QTest>

namespace paralens::test {

class VariantFileTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    QStringList rowsIn(const std::string& bytes) {
        QStringList rows;
        for (const VariantRow& row : readVariantFile(m_box.write("file", bytes))) {
            const std::string span =
                row.span ? concat(row.span->startSeconds, '-', row.span->endSeconds) : "";
            rows += QString::fromStdString(simplified(
                row.problem.empty() ? concat(row.line, ' ', row.queryId, ' ', row.videoName, ' ', span, ' ',
                                             row.queryText, " > ", row.text, ": ", nameOf(row.kind), ' ',
                                             nameOf(row.step), ' ', nameOf(row.component), ' ', row.generator)
                                    : concat(row.line, "! ", row.problem)));
        }
        return rows;
    }

private Q_SLOTS:
    void namesTheOriginalEitherWay() {
        QCOMPARE(rowsIn("video,start,end,query,variant\nK1,1,2,a cook stirs,someone  mixes\n"),
                 QStringList{"2 K1 1-2 a cook stirs > someone mixes: positive"});
        QCOMPARE(roleOf(m_box / "file"), FileRole::Variants);
        QCOMPARE(rowsIn("ID;Rewrite;Kind;Step;Component;Generator\r\n6.0;a cook "
                        "naps;Negative;word;VERB;mine\r\n6;a cook stirs;original\r\n"),
                 QStringList{"2 6 > a cook naps: negative word verb mine"});
    }

    void readsSeveralVariantsInOneEntry() {
        QCOMPARE(rowsIn(R"({"qid": 3, "paraphrases": ["one", "two"], "negative": "three"})"),
                 (QStringList{"1 3 > one: positive", "1 3 > two: positive", "1 3 > three: negative"}));
        QCOMPARE(
            rowsIn(R"({"K1": {"duration": 9, "sentences": ["a cook stirs"], "timestamps": [[1, 2]],
                            "consistency_annotations": [{"A": ["one"], "M": ["two"], "C": {"Y": ["so?"]}}]}})"),
            (QStringList{"2 K1 1-2 a cook stirs > one: positive", "2 K1 1-2 a cook stirs > two: negative"}));
        QCOMPARE(roleOf(m_box / "file"), FileRole::Variants);
    }

    void takesNoNegativeForAPositive() {
        QCOMPARE(rowsIn("id,variant,type\n1,one,neg\n"), QStringList{"2 1 > one: negative"});
        QCOMPARE(rowsIn("id,variant,type\n1,one,causal\n"), QStringList{"2 1 > one: positive"});
        QCOMPARE(rowsIn("id,variant,kind\n1,one,foil\n"),
                 QStringList{"2! its kind, \"foil\", is not positive or negative"});
    }

    void saysWhatIsMissing() {
        QCOMPARE(rowsIn("id,variant\n1,\n,one\n"),
                 (QStringList{"2! its variant has no text",
                              "3! it names its original neither by id nor by its text"}));
        QVERIFY(errorOf([this] { rowsIn("video,variant\na,one\n"); }).contains("id,variant"));
    }
};

PARALENS_TEST(variant_file, VariantFileTest)

} // namespace paralens::test

#include "variant_file_test.moc"
