#include "domain/random.h"
#include "language/critics/overlap.h"
#include "language/grammar/analysis.h"
#include "language/grammar/editing.h"
#include "support/registry.h"

#include <QTest>

#include <algorithm>

namespace paralens::test {

class GrammarTest : public QObject {
    Q_OBJECT

    static Tree randomTree(Random& random, int depth) {
        Tree tree{std::string(1, static_cast<char>('a' + random.below(3)))};
        for (std::size_t children = depth > 0 ? random.below(4) : 0; children > 0; --children) {
            tree.children.push_back(randomTree(random, depth - 1));
        }
        return tree;
    }

private Q_SLOTS:
    void findsComponents_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("A person opens the red door in the kitchen.") << "person opens door red in";
        QTest::newRow("a woman in a grey cardigan") << "woman - cardigan grey in";
        QTest::newRow("a red car") << "car - - red -";
        QTest::newRow("person turn a light on.") << "person turn light - on";
        QTest::newRow("person they start to open a door.") << "person open door - -";
        QTest::newRow("cartoon characters are fighting") << "characters fighting - - -";
        QTest::newRow("a man talking about a car") << "man talking car - about";
        QTest::newRow("someone opens the kitchen door") << "someone opens door - -";
    }
    void findsComponents() {
        QFETCH(QString, expected);
        const Analysis analysis = analyse(QTest::currentDataTag());
        QStringList found;
        for (const Component component : kComponents) {
            const auto word = std::ranges::find(analysis.words, component, &AnalysedWord::component);
            found += word != analysis.words.end() ? QString::fromStdString(word->text) : "-";
        }
        QCOMPARE(found.join(' '), expected);
    }

    void replacesWordsInTheirOwnForm() {
        QCOMPARE(withWordReplaced("A man opens it.", 2, Tag::Verb, "push"), "A man pushes it.");
        QCOMPARE(withWordReplaced("A man is opening it.", 3, Tag::Verb, "shut"), "A man is shutting it.");
        QCOMPARE(withWordReplaced("It is opened by a man.", 2, Tag::Verb, "throw"), "It is thrown by a man.");
        QCOMPARE(withWordReplaced("A man opened it.", 2, Tag::Verb, "throw"), "A man threw it.");
        QCOMPARE(withWordReplaced("A man lifts it.", 2, Tag::Verb, "pick up"), "A man picks up it.");
        QCOMPARE(withWordReplaced("Two dogs run.", 1, Tag::Noun, "woman"), "Two women run.");
        QCOMPARE(withWordReplaced("A dog runs.", 1, Tag::Noun, "owl"), "An owl runs.");
        QCOMPARE(withWordReplaced("an orange car", 1, Tag::Adjective, "red"), "a red car");
        QCOMPARE(withWordReplaced("Someone runs.", 0, Tag::Pronoun, "dog"), "A dog runs.");
        QCOMPARE(withWordReplaced("A person runs.", 1, Tag::Noun, "someone"), "Someone runs.");
    }

    void variantsTakeTheAnchorsSpelling() {
        QCOMPARE(spelledLike("The door is opened.", "person opens door"), "the door is opened");
        QCOMPARE(spelledLike("what is held", "What does he hold?"), "What is held?");
        QCOMPARE(asSentence("person opens door"), "A person opens door.");
    }

    void rougeLIsTheF1OfTheCommonSubsequence() {
        QCOMPARE(rougeL("Person opens the door", "The door is opened by person"), 0.4);
        QCOMPARE(rougeL("A b.", "a B"), 1.0);
        QCOMPARE(rougeL("", "a"), 0.0);
    }

    void treeDistanceMatchesZhangAndShashasExample() {
        const Tree first{"f", {{"d", {{"a"}, {"c", {{"b"}}}}}, {"e"}}};
        const Tree second{"f", {{"c", {{"d", {{"a"}, {"b"}}}}}, {"e"}}};
        QCOMPARE(treeEditDistance(first, second), 2);
    }

    void treeDistanceIsAMetric() {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Tree a = randomTree(random, 3);
            const Tree b = randomTree(random, 3);
            const Tree c = randomTree(random, 3);
            QCOMPARE(treeEditDistance(a, a), 0);
            QCOMPARE(treeEditDistance(a, b), treeEditDistance(b, a));
            QVERIFY(treeEditDistance(a, b) >= std::abs(a.size() - b.size()));
            QVERIFY(treeEditDistance(a, c) <= treeEditDistance(a, b) + treeEditDistance(b, c));
        }
    }

    void aChainOfLinksIsOneGroup() {
        const auto best = bestOfEachGroup({0.1, 0.2, 0.9, 0.5},
                                          [](std::size_t a, std::size_t b) { return b == a + 1 && b < 3; });
        QCOMPARE(best, (std::vector<std::size_t>{2, 2, 2, 3}));
    }
};

PARALENS_TEST(grammar, GrammarTest)

} // namespace paralens::test

#include "grammar_test.moc"
