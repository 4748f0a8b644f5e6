#include "domain/random.h"
#include "language/critics/overlap.h"
#include "language/grammar/analysis.h"
#include "language/grammar/edit.h"
#include "language/grammar/repair.h"
#include "language/grammar/shallow_tree.h"
#include "language/grammar/spelling.h"
#include "language/grammar/substitutes.h"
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

    static std::string replaced(const std::string& text, int index, const Substitute& substitute) {
        const Tokens tokens = tagged(text);
        const Edit edit = substitution(tokens, index, substitute);
        return spelledLike(written(edited(tokens, {&edit, 1})), text);
    }

    static QString lemmasOf(const std::vector<Substitute>& substitutes) {
        QStringList lemmas;
        for (const Substitute& substitute : substitutes) {
            lemmas += QString::fromStdString(substitute.lemma);
        }
        return lemmas.join(", ");
    }

private Q_SLOTS:
    void findsComponents_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("A person opens the red door in the kitchen.") << "person opens door red in";
        QTest::newRow("a woman in a grey cardigan") << "woman - cardigan grey in";
        QTest::newRow("why does the boy in green wave at the bus") << "boy wave bus green in";
        QTest::newRow("A welder is seen lifting a pipe.") << "welder lifting pipe - -";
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
            const std::vector<int>& places = analysis.placesOf(component);
            found += places.empty() ? "-" : QString::fromStdString(analysis.tokens[places.front()].text);
        }
        QCOMPARE(found.join(' '), expected);
    }

    void replacesWordsInTheirOwnForm() {
        QCOMPARE(replaced("A man opens it.", 2, {"push"}), "A man pushes it.");
        QCOMPARE(replaced("A man is opening it.", 3, {"shut"}), "A man is shutting it.");
        QCOMPARE(replaced("It is opened by a man.", 2, {"throw"}), "It is thrown by a man.");
        QCOMPARE(replaced("A man opened it.", 2, {"throw"}), "A man threw it.");
        QCOMPARE(replaced("A man lifts it.", 2, {"pick up"}), "A man picks it up.");
        QCOMPARE(replaced("A man takes his hat off.", 2, {"remove", 5}), "A man removes his hat.");
        QCOMPARE(replaced("Two dogs run.", 1, {"woman"}), "Two women run.");
        QCOMPARE(replaced("A dog runs.", 1, {"owl"}), "An owl runs.");
        QCOMPARE(replaced("an orange car", 1, {"red"}), "a red car");
        QCOMPARE(replaced("Someone runs.", 0, {"dog"}), "A dog runs.");
        QCOMPARE(replaced("A person runs.", 1, {"someone"}), "Someone runs.");
    }

    void aSynonymSuitsItsContext() {
        QCOMPARE(lemmasOf(synonymsAt(tagged("a nurse takes a selfie"), 2)), "snap");
        QCOMPARE(lemmasOf(synonymsAt(tagged("a nurse takes a jar from a crate"), 2)), "grab, get");
        QCOMPARE(lemmasOf(synonymsAt(tagged("a nurse takes off her boots"), 2)), "remove");
        QCOMPARE(lemmasOf(synonymsAt(tagged("a jet takes off"), 2)), "");
        QCOMPARE(lemmasOf(synonymsAt(tagged("the race takes place"), 2)), "");
        QCOMPARE(lemmasOf(synonymsAt(tagged("a picture frame"), 1)), "");
    }

    void aContrastCanBeFilmedInTheSamePlace() {
        QCOMPARE(contrastsAt(tagged("a nurse opens a jar"), 2).at(0).rule, "antonym");
        QCOMPARE(lemmasOf(contrastsAt(tagged("a nurse turns the lamp on"), 2).at(0).substitutes), "turn off");
        QCOMPARE(lemmasOf(contrastsAt(tagged("a nurse plays an oboe"), 4).at(0).substitutes),
                 "guitar, piano, drum");
    }

    void mendsAnnotatorsSlips() {
        const auto mended = [](const std::string& text) { return written(repaired(tagged(text))); };
        QCOMPARE(mended("person they start to open a door."), "a person starts to open a door");
        QCOMPARE(mended("person they are folding towel"), "a person is folding the towel");
        QCOMPARE(mended("two boy are rowing"), "two boys are rowing");
        QCOMPARE(mended("why did the pilot waved"), "why did the pilot wave");
        QCOMPARE(mended("a herd of goats are resting in bed"), "a herd of goats are resting in bed");
    }

    void aShallowTreeNestsPhrasesUnderTheirVerb() {
        const Tree expected{"S", {{"NP"}, {"VP", {{"NP"}, {"PP", {{"NP"}}}}}}};
        QCOMPARE(treeEditDistance(shallowTree(tagged("a nurse puts a jar on the tray")), expected), 0);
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
        QCOMPARE(rougeL("a naïve cook", "a na ve cook"), 1.0);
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
