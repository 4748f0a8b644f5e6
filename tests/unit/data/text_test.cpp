#include "domain/text.h"

#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void formats() {
        QCOMPARE(concat("R1@", 0.5, ' ', 12000), "R1@0.5 12000");
        QCOMPARE(fixed(2.0 / 3, 2), "0.67");
        QCOMPARE(joined({"", "a", "b"}, ", "), ", a, b");
        QCOMPARE(simplified(" \ta \r\n é  "), "a é");
        QCOMPARE(asciiLower("A É z"), "a É z");
    }

    void splitsWordsWithTheirPlaces() {
        const std::string text = "The café's T-shirt - 'red', 2nd-";
        QCOMPARE(joined(lowerWords(text), "|"), "the|café's|t-shirt|red|2nd");
        for (const Word& word : splitWords(text)) {
            QCOMPARE(text.substr(word.byteOffset, word.byteEnd() - word.byteOffset), word.text);
        }
        QVERIFY(splitWords(" ... ").empty());
    }

    void wordingIgnoresCaseSpacingAndPunctuation() {
        QCOMPARE(wordingKey("A person,  sits."), "a person sits");
        QCOMPARE_NE(wordingKey("a per son sits"), wordingKey("a person sits"));
    }

    void marksChangedWords() {
        const WordDiff diff =
            diffWords(lowerWords("a man opens the door"), lowerWords("A man shuts the red door"));
        QCOMPARE(diff.removed, (std::vector{false, false, true, false, false}));
        QCOMPARE(diff.added, (std::vector{false, false, true, false, true, false}));
        QCOMPARE(diffWords({}, {"new"}).added, std::vector{true});
    }
};

PARALENS_TEST(text, TextTest)

} // namespace paralens::test

#include "text_test.moc"
