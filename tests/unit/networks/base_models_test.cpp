#include "checkpoints.h"
#include "domain/error.h"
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

    /// At its own task.
    static double accuracyOf(BaseModel& model, const std::vector<TrainingItem>& items) {
        std::vector<SharedFeatures> videos(items.size());
        std::ranges::transform(items, videos.begin(),
                               [](const TrainingItem& item) { return item.example.video; });
        const auto isRight = [&](const TrainingItem& item) {
            const auto& [video, claim, wrongAnswers, otherSpans] = item.example;
            if (architecture().task == Task::Grounding) {
                return intersectionOverUnion(model.ground(*video, {&claim.text, 1})[0].span,
                                             *claim.target.span) > 0.7;
            }
            if (architecture().task == Task::Retrieval) {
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
        for (const Architecture& each : architectures()) {
            const QString name = QString::fromStdString(std::string(each.name));
            QTest::newRow(qPrintable(name)) << name << "";
            if (each.isReduced && each.hasOwnTextSide()) {
                for (const QString settings : {"text=frozen", "text=lstm"}) {
                    QTest::newRow(qPrintable(name + ' ' + settings)) << name << settings;
                }
            }
        }
    }

    void learnsItsTaskAndLoadsItsWeights() {
        const std::vector<TrainingItem> items = toyItemsFor(architecture());
        for (const Device device : availableDevices()) {
            const auto model = freshModel({device});
            QCOMPARE_LT(accuracyOf(*model, items), 0.6);
            train(*model, items, kBaseRecipe, optionsFor(200));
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
};

PARALENS_TEST(base_models, BaseModelsTest)

} // namespace paralens::test

#include "base_models_test.moc"
