#include "language/rewriter.h"

#include "language/attributes/clustering.h"
#include "language/weights.h"
#include "support/registry.h"
#include "unit/language/fake_networks.h"

#include <QTest>

#include <set>

#include <algorithm>
#include <cmath>

namespace paralens::test {

class RewriterTest : public QObject {
    Q_OBJECT

    FakeNetworks m_fake;
    VariantSet m_set;

    int indexOf(const std::string& text) const {
        return static_cast<int>(std::ranges::find(m_set.variants, text, &Variant::text) -
                                m_set.variants.begin());
    }
    QString rejectionOf(const std::string& text) const {
        return QString::fromStdString(m_set.variants.at(indexOf(text)).rejection);
    }
    std::vector<std::string> negativesOf(const std::string& positive) const {
        std::vector<std::string> texts;
        for (const int index : m_set.negativesOf(indexOf(positive))) {
            texts.push_back(m_set.variants[index].text);
        }
        return texts;
    }

private Q_SLOTS:
    void initTestCase() {
        m_fake.replies = {{"Synonym of \"red\"", {"crimson", "banana"}},
                          {"Synonym of \"opens\"", {"unlock"}},
                          {"A man opens the red door.\nRewrite",
                           {"The red door is opened by a man.", "A red door is opened by a man",
                            "The man opens the red door.", "The red door opens a man.",
                            "The red door is opened by a tall man.", "Red is opened by a man."}},
                          {"door\nVisible", {"a handle, wheels, happiness"}}};
        m_fake.meaningChangers = {"woman", "close", "window", "blue", "opens a man", "wheels"};
        m_fake.clumsyWords = {"unlocks"};
        m_set = rewrite({"A man opens the red door."}, m_fake.networks(), {});
    }

    void eachCriticGivesItsReason() {
        QCOMPARE(rejectionOf("The red door is opened by a man."), "");
        QVERIFY(rejectionOf("The red door opens a man.").startsWith("O1"));
        QVERIFY(rejectionOf("The man opens the red door.").startsWith("O2"));
        QVERIFY(rejectionOf("A red door is opened by a man.").startsWith("O3"));
        QCOMPARE(rejectionOf("The red door is opened by a tall man."), "adds or repeats \"tall\"");
        QCOMPARE(rejectionOf("Red is opened by a man."), "loses \"door\"");
        QVERIFY(rejectionOf("A man unlocks the red door.").startsWith("reads badly"));
    }

    void aWordStepIsKeptWithoutO2AndMustBeASynonym() {
        QCOMPARE(rejectionOf("A man opens the crimson door."), "");
        QCOMPARE(indexOf("A man opens the banana door."), std::ssize(m_set.variants));
    }

    void negativesChangeOneComponentInEachPositivesForm() {
        using Texts = std::vector<std::string>;
        QCOMPARE(negativesOf("A man opens the red door."),
                 (Texts{"A woman opens the red door.", "A man closes the red door.",
                        "A man opens the red window.", "A man opens the blue door."}));
        QCOMPARE(negativesOf("The red door is opened by a man."),
                 (Texts{"The red door is opened by a woman.", "The red door is closed by a man.",
                        "The red window is opened by a man.", "The blue door is opened by a man."}));
        QCOMPARE(negativesOf("A man opens the crimson door.").back(), "A man opens the blue door.");
    }

    void aRepeatedWordIsChangedInTheRightRole() {
        FakeNetworks fake;
        fake.replies = {{"Rewrite", {"An old man is followed by a young man."}}};
        fake.meaningChangers = {"woman"};
        const VariantSet set = rewrite({"A young man follows an old man."}, fake.networks(), {});
        const std::vector<int> negatives = set.negativesOf(set.positives().back());
        QCOMPARE(set.variants[negatives.at(0)].text, "An old man is followed by a young woman.");
        QCOMPARE(set.variants[negatives.at(1)].text, "An old woman is followed by a young man.");
    }

    void aNegativeThatIsEntailedOrTrueIsDropped() {
        FakeNetworks credulous;
        QVERIFY(rewrite({"A man opens the red door."}, credulous.networks(), {}).negativesOf(0).empty());
        VariantSet set = m_set;
        set.rejectNegativesAmong({"a man closes the red door"});
        QCOMPARE(set.negativesOf(0).size(), 3U);
        QCOMPARE(set.negativesOf(indexOf("The red door is opened by a man.")).size(), 3U);
    }

    void aQuestionsNegativesChangeItsAnswer() {
        const VariantSet set = rewrite({"What does he open?", "the red door"}, m_fake.networks(), {});
        QVERIFY(set.negativesAreAnswers);
        QCOMPARE(set.variants[set.negativesOf(0).at(0)].text, "the red window");
    }

    void attributesAreJudgedAndClustered() {
        const auto attribute = [&](const std::string& text) {
            return *std::ranges::find(m_set.attributes, text, &Attribute::text);
        };
        QVERIFY(attribute("wheels").rejection.starts_with("O1"));
        QCOMPARE(attribute("happiness").rejection, "not something that a camera sees");
        QCOMPARE(attribute("a handle").owner, "door");
        for (const Attribute& each : m_set.attributes) {
            QCOMPARE(each.cluster >= 0 && each.cluster < 3, each.kept());
        }
    }

    void weightsFollowTheirFormulas() {
        VariantSet set{{{.text = "a b"},
                        {.text = "a c", .kind = VariantKind::Positive, .meanLogProbability = std::log(0.3)},
                        {.text = "b a", .kind = VariantKind::Positive, .meanLogProbability = std::log(0.1)}},
                       {{"a", 0.1}, {"b", 0.5}}};
        weighPositives(set, {2, {1, 0, 0.5, 0.5, -1, 0}});
        // p is 1/3, 1/2 and 1/6. S1 is the mean, the changed word's, and the mean again.
        QCOMPARE(set.variants[0].s2, 0.25);
        QCOMPARE(set.variants[1].s2, 1.0 / 6);
        QCOMPARE(set.variants[2].s2, 0.0);
        QCOMPARE(set.variants[1].s1, 0.5);
        QCOMPARE(set.variants[2].s1, 0.3);
        QCOMPARE(set.variants[0].weight, 0.075 / (0.075 + 0.5 / 6));
        QVERIFY(std::abs(m_set.words[1].s1 - (1 - std::sqrt(5.0 / 6))) < 1e-6);
    }

    void clustersFollowDirections() {
        const Matrix rows{3, {1, 0, 0, 0, 1, 0, 0.96F, 0.28F, 0, 0, 0, 1, 0.28F, 0.96F, 0}};
        QCOMPARE(clusterRows(rows, 3), (std::vector{0, 1, 0, 2, 1}));
        const auto places = projectToPlane({3, {0, 0, 0, 3, 4, 0}});
        QVERIFY(std::abs(std::abs(places[0][0] - places[1][0]) - 5) < 1e-4);
    }

    void anyTextGivesAWellFormedSet() {
        const std::vector<std::string> parts{
            "a",      "person", "opens",  "(",  "))", "门", "é",  "...",
            "is",     "red",    "{word}", "x-", "'s", "42", "by", std::string(300, 'z'),
            "people", "in",     "front",  "he", "?",  "s",  "ing"};
        Random random(7);
        for (int round = 0; round < 150; ++round) {
            std::vector<std::string> words(1 + random.below(9));
            std::ranges::generate(words, [&] { return parts[random.below(parts.size())]; });
            const VariantSet set = rewrite({joined(words, " ")}, m_fake.networks(), {});
            double weights = 0;
            for (const int positive : set.positives()) {
                weights += set.variants[positive].weight;
            }
            QCOMPARE(weights, 1.0);
            std::set<std::string> kept;
            for (const Variant& variant : set.variants) {
                QVERIFY(!variant.kept() || kept.insert(variant.text).second);
            }
            QCOMPARE(set.variants.front().text, joined(words, " "));
        }
    }
};

PARALENS_TEST(rewriter, RewriterTest)

} // namespace paralens::test

#include "rewriter_test.moc"
