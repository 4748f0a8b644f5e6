#include "language/rewriter.h"

#include "language/attributes/clustering.h"
#include "language/critics/faults.h"
#include "language/critics/sifting.h"
#include "language/generators/prompt.h"
#include "language/generators/reply.h"
#include "language/grammar/tagger.h"
#include "language/weights.h"
#include "support/registry.h"
#include "support/sandbox.h"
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
                            "The red door is opened by a man and a boy.", "Red is opened by a man."}},
                          {"door\nIt has", {"a handle, wheels, happiness, a liver"}}};
        m_fake.meaningChangers = {"woman", "close",  "window", "cabinet", "box",         "blue",
                                  "green", "yellow", "black",  "white",   "opens a man", "wheels"};
        m_fake.clumsyWords = {"unlocks"};
        m_set = rewrite({"A man opens the red door."}, m_fake.networks(), {.preset = "language-model"});
    }

    void positivesAreOfferedAsTheyPassAndChangeNothing() {
        std::vector<VariantSet> offered;
        const VariantSet set =
            rewrite({"A man opens the red door."}, m_fake.networks(), {.preset = "language-model"},
                    [&](VariantSet soFar) { offered.push_back(std::move(soFar)); });
        QVERIFY(set == m_set);
        QCOMPARE(offered.size(), 2U);
        QVERIFY(offered[0].variants[offered[0].positives().at(1)].step == Step::Word);
        QVERIFY(offered[1].variants[indexOf("The red door is opened by a man.")].kept());
        QVERIFY(!offered[1].variants[indexOf("The red door opens a man.")].kept());
    }

    void eachCriticGivesItsReason() {
        QCOMPARE(rejectionOf("The red door is opened by a man."), "");
        QVERIFY(rejectionOf("The red door opens a man.").startsWith("O1"));
        QVERIFY(rejectionOf("The man opens the red door.").startsWith("O2"));
        QVERIFY(rejectionOf("A red door is opened by a man.").startsWith("O3"));
        QCOMPARE(rejectionOf("The red door is opened by a man and a boy."), "adds or repeats \"boy\"");
        QCOMPARE(rejectionOf("Red is opened by a man."), "loses \"door\"");
        QVERIFY(rejectionOf("A man unlocks the red door.").startsWith("reads badly"));
    }

    void aWordStepIsKeptWithoutO2AndMustBeASynonym() {
        QCOMPARE(rejectionOf("A man opens the crimson door."), "");
        QCOMPARE(indexOf("A man opens the banana door."), std::ssize(m_set.variants));
    }

    void negativesChangeOneComponentInEachPositivesForm() {
        const std::vector<std::string> plain = negativesOf("A man opens the red door.");
        QCOMPARE(plain.size(), 4U);
        const std::string thing = lowerWords(plain[2]).back();
        const std::string colour = lowerWords(plain[3]).at(4);
        using Texts = std::vector<std::string>;
        QCOMPARE(plain,
                 (Texts{"A woman opens the red door.", "A man closes the red door.",
                        "A man opens the red " + thing + ".", "A man opens the " + colour + " door."}));
        QCOMPARE(negativesOf("The red door is opened by a man."),
                 (Texts{"The red door is opened by a woman.", "The red door is closed by a man.",
                        "The red " + thing + " is opened by a man.",
                        "The " + colour + " door is opened by a man."}));
        QCOMPARE(negativesOf("A man opens the crimson door.").back(), plain[3]);
    }

    void theGrammarGivesEachPositiveNegativesOfItsOwnForm() {
        FakeNetworks fake;
        fake.meaningChangers = {"oman", "clos"};
        const VariantSet set = rewrite({"man he opens his door"}, fake.networks(), {.preset = "grammar"});
        QVERIFY(fake.promptsSeen.empty());
        QCOMPARE(set.positives().size(), 5U);
        for (const int positive : set.positives()) {
            const std::vector<std::string> words = lowerWords(set.variants[positive].text);
            const std::vector<int> negatives = set.negativesOf(positive);
            QVERIFY2(negatives.size() == 2, set.variants[positive].text.c_str());
            QVERIFY(set.variants[negatives[0]].text.find("her door") != std::string::npos);

            QCOMPARE(
                std::ranges::count(diffWords(words, lowerWords(set.variants[negatives[1]].text)).added, true),
                1);
        }
    }

    void reversedEventsAreKeptThoughNliMissesThem() {
        FakeNetworks credulous;
        const VariantSet set = rewrite({"A sailor ties a knot and then waves."}, credulous.networks(), {});
        QCOMPARE(set.negativesOf(0).size(), 1U);
        QCOMPARE(set.variants[set.negativesOf(0)[0]].text, "A sailor waves and then ties a knot.");
    }

    void aVariantRecordsWhereItCameFrom() {
        const Variant& passive = m_set.variants.at(indexOf("The red door is opened by a man."));
        QCOMPARE(std::tie(passive.generator, passive.prompt, passive.model),
                 std::tuple("language-model", "structure-step", "fake"));
        QCOMPARE(std::tie(passive.parent, passive.step, passive.meanLogProbability),
                 std::tuple(0, Step::Structure, -1.0));
        QCOMPARE(m_set.variants.at(indexOf("A man opens the crimson door.")).component, Component::Modifier);
    }

    void siftingAgainEqualsRewritingWithThoseThresholds() {
        Random random(3);
        for (const char* preset : {"default", "language-model"}) {
            VariantSet set = rewrite({"A man opens the red door."}, m_fake.networks(), {.preset = preset});
            std::set<std::size_t> counts;
            for (int round = 0; round < 8; ++round) {
                RewriteSettings settings{.positives = 1 + random.below(8), .preset = preset};
                for (const ThresholdField& field : thresholdFields()) {
                    settings.thresholds.*field.value = random.chance(0.4) ? field.highest * random.uniform()
                                                                          : settings.thresholds.*field.value;
                }
                sift(set, settings);
                QVERIFY(set == rewrite({"A man opens the red door."}, m_fake.networks(), settings));
                counts.insert(set.positives().size());
            }
            QVERIFY(counts.size() > 1);
        }
    }

    void findsWhatNliMisses() {
        const auto faultOf = [](const std::string& text) {
            const Tokens anchor = tagged("Two boys push a sofa.");
            return contentFault(anchor, tagged(text)) + grammarFault(anchor, tagged(text));
        };
        QCOMPARE(faultOf("A couch is pushed by 2 boys."), "");
        QCOMPARE(faultOf("Boys push a sofa."), "loses or adds a number");
        QCOMPARE(faultOf("Two boys push sofas."), "changes the number of \"sofa\"");
        QCOMPARE(faultOf("Two boys do not push a sofa."), "loses or adds a negation");
        QCOMPARE(faultOf("Two boys push a sofa and."), "broken grammar at \"and\"");
        QCOMPARE(contentFault(tagged("why does he wave"), tagged("because he waves")),
                 "no longer asks the question");
        QVERIFY(faultOf("Two boys pushes a sofa.").ends_with("does not agree with its subject"));
    }

    void thePaperPresetUsesItsPromptsAndKeepsOneOfThoseThatEntailEachOther() {
        FakeNetworks fake;
        fake.replies = {{"text 'A man opens the door.' concisely by changing the text structure while "
                         "keeping the meaning",
                         {"The door is opened by a man.", "There is a door, and opening it we find a man."}},
                        {"'A man opens the door.' concisely by changing the 3rd word while",
                         {"A man unlocks the door."}}};
        const VariantSet set = rewrite({"A man opens the door."}, fake.networks(), {.preset = "paper"});
        QCOMPARE(set.positives(), (std::vector{0, 2}));
        QVERIFY(set.variants[1].rejection.starts_with("O2"));
        QVERIFY(set.variants[3].rejection.starts_with("O3"));
    }

    void backTranslationKeepsWhatComesBack() {
        FakeNetworks fake;
        fake.replies = {{"into German", {"Ein Mann winkt."}},
                        {"Ein Mann winkt.", {"A man beckons to a woman."}}};
        fake.meaningChangers = {"woman"};
        const VariantSet set = rewrite({"A man waves."}, fake.networks(), {.preset = "back-translation"});
        QCOMPARE(set.positives(), (std::vector{0, 1}));
        QCOMPARE(set.variants[1].prompt, "translate, through German");
        QCOMPARE(set.variants[1].entailment, 0.01);
    }

    void cutOffAndEmptyRepliesAreReasonsForAShortfall() {
        FakeNetworks fake;
        fake.replies = {{"Paraphrase", {"A man is", ""}}};
        fake.finishesLines = false;
        const VariantSet set = rewrite({"A man waves."}, fake.networks(), {.preset = "paraphrase"});
        QCOMPARE(set.variants[1].rejection, "cut off before its end");
        QVERIFY(set.shortfall.starts_with(
            "0 of 4 positives and 0 negatives: the language model gave an empty reply"));
    }

    void textsThatCannotBeRewrittenSayWhy() {
        const auto shortfallOf = [&](const std::string& text) {
            return rewrite({text}, m_fake.networks(), {}).shortfall;
        };
        QVERIFY(shortfallOf("...").ends_with("has no words"));
        QVERIFY(shortfallOf("una ragazza apre la finestra").ends_with("does not read as English"));
        QVERIFY(
            shortfallOf(joined(std::vector<std::string>(101, "dog"), " ")).ends_with("more than 100 words"));
    }

    void anEditedPromptIsUsedAndChangesTheSignature() {
        const RewriteSettings settings{.preset = "paraphrase",
                                       .editedPrompts = {{"paraphrase", "Say {text} anew {sic}\n"}}};
        FakeNetworks fake;
        rewrite({"A man writes {text}."}, fake.networks(), settings);
        QCOMPARE(fake.promptsSeen.front(), "Say A man writes {text}. anew {sic}");
        QVERIFY(settings.signature() != RewriteSettings{.preset = "paraphrase"}.signature());
        QVERIFY(RewriteSettings::fromJson(settings.toJson()) == settings);
        QVERIFY(errorOf([] { checkPrompt("paraphrase", "Say it anew"); }).contains("no {text}"));
    }

    void anAssistantsWrappingIsTakenOff() {
        QCOMPARE(answerIn("Sure, here it is:\n\n\"A man waves.\"\nHope that helps!"), "A man waves.");
        QCOMPARE(answerIn("<think>Hm.\nWell.</think>\n**Rewrite:** A man's dog waves."),
                 "A man's dog waves.");
        QCOMPARE(answerIn("<think>Hm"), "");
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
        QVERIFY(set.variants[set.negativesOf(0).at(0)].text.starts_with("the red "));
        QCOMPARE(set.negativesOf(set.positives().back()), set.negativesOf(0));
    }

    void attributesAreJudgedAndClustered() {
        const auto attribute = [&](const std::string& text) {
            return m_set.attributes.at(std::ranges::find(m_set.attributes, text, &Attribute::text) -
                                       m_set.attributes.begin());
        };
        QVERIFY(attribute("wheels").rejection.starts_with("O1"));
        QCOMPARE(attribute("happiness").rejection, "not something that a camera sees");
        QCOMPARE(attribute("a liver").rejection, "not something that a camera sees");
        QCOMPARE(attribute("a handle").owner, "door");
        QCOMPARE(attribute("a lock").generator, "wordnet-part");
        for (const Attribute& each : m_set.attributes) {
            QCOMPARE(each.cluster >= 0 && each.cluster < 3, each.kept());
        }
    }

    void weightsFollowTheirFormulas() {
        VariantSet set{{{.text = "a b", .embedding = {1, 0}},
                        {.text = "a c",
                         .kind = VariantKind::Positive,
                         .meanLogProbability = std::log(0.3),
                         .embedding = {0.5, 0.5}},
                        {.text = "b a",
                         .kind = VariantKind::Positive,
                         .meanLogProbability = std::log(0.1),
                         .embedding = {-1, 0}}},
                       {{"a", 0.1}, {"b", 0.5}}};
        weighPositives(set);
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
        const Matrix compact = compacted({4, {1, 2, 3, 4, 0, 1, 0, 1}});
        QCOMPARE(compact.columns, 2U);
        QVERIFY(std::abs(dot(compact.row(0), compact.row(1)) - 6) < 1e-5);
        const auto places = projectToPlane({3, {0, 0, 0, 3, 4, 0}});
        QVERIFY(std::abs(std::abs(places[0][0] - places[1][0]) - 5) < 1e-4);
    }

    void anyTextGivesAWellFormedSet() {
        const std::vector<std::string> parts{
            "a",      "person",  "opens",  "(",   "))",    "门", "é",    "...",
            "is",     "red",     "{word}", "x-",  "'s",    "42", "by",   std::string(300, 'z'),
            "people", "in",      "front",  "he",  "?",     "s",  "ing",  "why",
            "does",   "and",     "then",   ",",   "while", "to", "of",   "there",
            "up",     "holding", "the",    "man", "after", "it", "what", "end"};
        Random random(7);
        for (int round = 0; round < (qEnvironmentVariableIsSet("PARALENS_LONG_TESTS") ? 5000 : 80); ++round) {
            std::vector<std::string> words(1 + random.below(12));
            std::ranges::generate(words, [&] { return parts[random.below(parts.size())]; });
            const VariantSet set =
                rewrite({joined(words, " "), round % 5 == 0 ? words.back() : ""}, m_fake.networks(), {});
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
            QVERIFY(set.positives().size() == 5 || !set.shortfall.empty());
        }
    }
};

PARALENS_TEST(rewriter, RewriterTest)

} // namespace paralens::test

#include "rewriter_test.moc"
