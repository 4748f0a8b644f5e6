#include "checkpoints.h"
#include "domain/error.h"
#include "domain/text.h"
#include "models/plugin/bridging.h"
#include "reference/toy_models.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

/// What every built-in model must do.
class BaseModelsTest : public QObject {
    Q_OBJECT

    static const Architecture& architecture() {
        QFETCH_GLOBAL(QString, name);
        return *architectureNamed(name.toStdString());
    }
    static std::unique_ptr<BaseModel> freshModel(Compute compute = {}) {
        QFETCH_GLOBAL(QString, settings);
        return toyModel(architecture(), parseSettings(settings.toStdString()), compute);
    }
    static TrainingOptions optionsFor(int epochs, std::size_t batch = 12) {
        return {.pacing = {.seed = 1, .epochs = epochs, .minimumSteps = 0, .batchSize = batch},
                .weights = {1, 1}};
    }

    /// At what it is taught, which under weak supervision is to match captions with videos.
    static double accuracyOf(BaseModel& model, const std::vector<TrainingItem>& items) {
        std::vector<SharedFeatures> videos(items.size());
        std::ranges::transform(items, videos.begin(),
                               [](const TrainingItem& item) { return item.example.video; });
        const auto isRight = [&](const TrainingItem& item) {
            const auto& [video, claim, wrongAnswers, otherSpans] = item.example;
            if (architecture().task == Task::Grounding && !architecture().isWeaklySupervised) {
                return intersectionOverUnion(model.ground(*video, {&claim.text, 1})[0].span,
                                             *claim.target.span) > 0.7;
            }
            if (architecture().task != Task::Answering) {
                const std::vector<float> scores = model.scoreVideos({&claim.text, 1}, videos).values;
                return videos[std::ranges::max_element(scores) - scores.begin()] == video;
            }
            const std::vector<double> scores =
                model.score(*video, contrastClaims(item.variants, 0, claim.target));
            return std::ranges::max_element(scores) == scores.begin();
        };
        return static_cast<double>(std::ranges::count_if(items, isRight)) / static_cast<double>(items.size());
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("settings");
        const bool isLong = qEnvironmentVariableIsSet("PARALENS_LONG_TESTS");
        if (isLong) {
            QTest::newRow("2dtan text=lstm") << "2dtan" << "text=lstm";
        }
        for (const Architecture& each : architectures()) {
            const QString name = QString::fromStdString(std::string(each.name));
            QTest::newRow(qPrintable(name)) << name << "";
            if (!each.isReduced || !each.hasOwnTextSide() || each.isWeaklySupervised ||
                !(isLong || name == "mmn-small" || name == "justask-small")) {
                continue;
            }
            for (const std::string text : {"tuned", "frozen", "lstm"}) {
                if (const QString settings = QString::fromStdString("text=" + text);
                    text != each.textsOf(each.defaults).at("text")) {
                    QTest::newRow(qPrintable(name + ' ' + settings)) << name << settings;
                }
            }
        }
    }

    void takesBackTheSettingsThatItStores() {
        const Architecture& own = architecture();
        const SettingTexts stored = own.textsOf(own.defaults);
        QVERIFY(own.textsOf(own.changed(own.defaults, stored)) == stored);
    }

    void learnsItsTaskAndLoadsItsWeights() {
        const std::vector<TrainingItem> items = toyItemsFor(architecture());
        for (const Device device : availableDevices()) {
            const auto model = freshModel({device});
            QCOMPARE_LT(accuracyOf(*model, items), 0.6);
            TrainingOptions options = optionsFor(100);
            for (; options.pacing.seed <= 10 && accuracyOf(*model, items) <= 0.8; ++options.pacing.seed) {
                train(*model, items, kBaseRecipe, options);
            }
            QCOMPARE_GT(accuracyOf(*model, items), 0.8);
            const auto loaded = freshModel({device});
            loaded->loadWeights(model->weights());
            const Example& example = items[0].example;
            QCOMPARE(loaded->score(*example.video, {&example.claim, 1}),
                     model->score(*example.video, {&example.claim, 1}));
        }
    }

    void everyRecipeGivesADifferentGradient() {
        std::vector<TrainingItem> items;
        for (int copy = 0; copy < 4; ++copy) {
            std::ranges::move(toyItemsFor(architecture()), std::back_inserter(items));
        }
        // After one step, AdamW's first moments are a tenth of the gradients.
        std::vector<NamedMatrices> gradients;
        for (const Recipe& recipe : recipes()) {
            const auto model = freshModel();
            train(*model, items, recipe, optionsFor(1, items.size()));
            const NamedMatrices own = model->optimizerState();
            QVERIFY2(std::ranges::count(gradients, own) == 0, std::string(recipe.name).c_str());
            gradients.push_back(own);
        }
    }

    void aTrainingThatIsInterruptedEndsTheSame() {
        const std::vector<TrainingItem> items = toyItemsFor(architecture());
        const Compute compute = chooseCompute(Device::Cpu);
        const auto run = [&](const NamedMatrices& from, std::vector<NamedMatrices>& saves) {
            const auto model = freshModel(compute);
            TrainingOptions options = optionsFor(3, 5);
            options.averaging = 0.5;
            options.validate = [&] {
                return model->score(*items[0].example.video, {&items[0].example.claim, 1})[0];
            };
            options.save = [&](const NamedMatrices& state) { saves.push_back(state); };
            options.secondsBetweenSaves = 0;
            options.resumeFrom = from;
            const TrainingOutcome outcome = train(*model, items, recipeNamed("full"), options);
            return std::tuple(model->weights(), outcome.chosenEpoch, outcome.seenWordings,
                              outcome.epochs.back().loss());
        };
        std::vector<NamedMatrices> saves;
        const auto whole = run({}, saves);
        QCOMPARE(saves.size(), 3U * (3 + 1));
        for (const std::size_t place : {0, 2, 3, 8, 11}) {
            std::vector<NamedMatrices> later;
            QVERIFY(run(saves[place], later) == whole);
            QCOMPARE(later.size(), saves.size() - place - 1);
        }
    }

    void aScoreDoesNotDependOnOtherTextsOrVideos() {
        std::vector<TrainingItem> items = toyItemsFor(architecture());
        const auto trained = freshModel();
        train(*trained, items, kBaseRecipe, optionsFor(10));
        const TrainingItem own = items.front();
        const auto scoresAmong = [&](std::span<const TrainingItem> company) {
            const auto model = freshModel();
            model->loadWeights(trained->weights());
            std::vector<Claim> claims;
            std::vector<std::string> texts;
            std::vector<SharedFeatures> videos;
            for (const TrainingItem& item : company) {
                claims.push_back({item.example.claim.text + " and more words", item.example.claim.target});
                texts.push_back(statementOf(claims.back()));
                videos.push_back(item.example.video);
            }
            claims.push_back(own.example.claim);
            texts.push_back(statementOf(own.example.claim));
            videos.insert(videos.begin(), own.example.video);
            return std::pair(model->score(*own.example.video, claims).back(),
                             model->scoreVideos(texts, videos).at(company.size(), 0));
        };
        const auto alone = scoresAmong({});
        for (const std::uint64_t seed : {1, 2}) {
            Random(seed).shuffle(items);
            const auto among = scoresAmong(std::span(items).first(5 * seed));
            QCOMPARE_LT(std::abs(among.first - alone.first) + std::abs(among.second - alone.second), 1e-3);
        }
    }

    /// T-MASS's published evaluator fails this: it takes the text in a video's place for that video's
    /// caption.
    void aTextGainsNothingFromItsPlaceAmongTheOthers() {
        const std::vector<TrainingItem> items = toyItemsFor(architecture());
        const auto model = freshModel();
        train(*model, items, kBaseRecipe, optionsFor(10));
        std::vector<std::string> texts;
        std::vector<SharedFeatures> videos;
        for (const TrainingItem& item : items) {
            texts.push_back(statementOf(item.example.claim));
            videos.push_back(item.example.video);
        }
        const Matrix inOrder = model->scoreVideos(texts, videos);
        std::ranges::rotate(texts, texts.begin() + 5);
        for (const std::size_t count : {texts.size(), std::size_t{3}}) {
            const Matrix moved = model->scoreVideos(std::span(texts).first(count), videos);
            for (std::size_t index = 0; index < moved.values.size(); ++index) {
                QCOMPARE_LT(std::abs(moved.values[index] -
                                     inOrder.values[(index + 5 * videos.size()) % inOrder.values.size()]),
                            1e-3);
            }
        }
    }

    void aLargeGalleryReadsItsTextsOnce() {
        ModelSetup setup = toySetup(architecture());
        int readings = 0;
        setup.embedTexts = [&](std::span<const std::string> texts) {
            ++readings;
            return embedToyTexts(texts);
        };
        const auto model = architecture().make(setup);
        const std::vector<TrainingItem> items = toyItemsFor(architecture());
        std::vector<SharedFeatures> videos(11 * items.size());
        for (std::size_t index = 0; index < videos.size(); ++index) {
            videos[index] = std::make_shared<VideoFeatures>(*items[index % items.size()].example.video);
        }
        const Matrix scores =
            model->scoreVideos(std::vector<std::string>{"lifts cup", "a man washes a phone"}, videos);
        QCOMPARE(readings, architecture().readsTokens() ? 0 : 1);
        for (std::size_t column = 0; column < videos.size(); ++column) {
            QCOMPARE_LT(std::abs(scores.at(1, column) - scores.at(1, column % items.size())), 1e-3);
        }
    }

    void onlyASupervisedModelLearnsFromSpans() {
        const auto weightsWith = [](const Span& span) {
            std::vector<TrainingItem> items = toyItemsFor(architecture());
            for (TrainingItem& item : items) {
                item.example.claim.target.span = span;
            }
            const auto model = freshModel();
            train(*model, items, kBaseRecipe, optionsFor(2));
            return model->weights();
        };
        QCOMPARE(weightsWith({0, 3}) == weightsWith({4, 8}),
                 architecture().isWeaklySupervised || architecture().task == Task::Retrieval);
    }

    void itTakesOddVideosAndTexts() {
        std::vector<TrainingItem> items = toyItemsFor(architecture());
        items.resize(1);
        auto& [video, claim, wrongAnswers, otherSpans] = items[0].example;
        video = std::make_shared<VideoFeatures>(VideoFeatures{{{0, 8}}, embedToyTexts({&claim.text, 1})});
        otherSpans.assign(12, {6, 9});
        const auto model = freshModel();
        train(*model, items, recipeNamed("full"), optionsFor(2));
        const std::vector<std::string> texts{"", "?", joined(std::vector<std::string>(45, "cup"), " ")};
        for (const std::string& text : texts) {
            for (const double logit :
                 model->score(*video, std::vector<Claim>{{text}, {text, {Span{20, 30}}}})) {
                QVERIFY(std::isfinite(logit));
            }
        }
        if (architecture().task == Task::Grounding) {
            for (const auto& [span, frameLogits, ranked] : model->ground(*video, texts)) {
                QVERIFY(span == clippedTo(span, 8) && span.lengthSeconds() > 0 && span == ranked.at(0).span);
                QCOMPARE(frameLogits.size(), 1U);
            }
        }
    }
};

PARALENS_TEST(base_models, BaseModelsTest)

} // namespace paralens::test

#include "base_models_test.moc"
