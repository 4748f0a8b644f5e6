#include "models/plugin/plugin_loss.h"

#include "models/scores.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

/// The loss and its gradient, against the formulas in plain arithmetic. A text is the index of its logit.
class PluginLossTest : public QObject {
    Q_OBJECT

    static constexpr double kLambda = 0.3;
    static constexpr double kAgreement = 0.7;
    static constexpr std::size_t kAnchors = 4;

    static Claim claimOf(int index) { return {std::to_string(index)}; }
    static Lesson lessonFor(const Recipe& recipe) {
        Lesson lesson{kAnchors};
        lesson.contrasts = {{0,
                             claimOf(0),
                             {claimOf(1), claimOf(2), claimOf(3)},
                             {Component::Subject, Component::Verb, Component::Object}},
                            {2, claimOf(4), {claimOf(5)}, {Component::Verb}}};
        if (recipe.agrees) {
            lesson.echoes = {{1, claimOf(6), claimOf(7)}};
        }
        return lesson;
    }

    static double reference(const Recipe& recipe, const std::vector<double>& logits) {
        const double sign = recipe.hasPrintedSign ? -1 : 1;
        double sum = 0;
        for (const auto& [positive, count] : {std::pair{0, 3}, {4, 1}}) {
            std::vector<double> losses;
            double odds = 0;
            for (int negative = positive + 1; negative <= positive + count; ++negative) {
                odds += std::exp(sign * (logits[negative] - logits[positive]));
                losses.push_back(std::log1p(std::exp(sign * (logits[negative] - logits[positive]))));
            }
            using enum Recipe::Bridging;
            sum += kLambda * (recipe.bridging == Max    ? std::ranges::max(losses)
                              : recipe.bridging == Min  ? std::ranges::min(losses)
                              : recipe.bridging == Mean ? std::reduce(losses.begin(), losses.end()) / count
                                                        : std::log1p(odds));
        }
        if (recipe.agrees) {
            const double anchor = 1 / (1 + std::exp(-logits[6]));
            const double positive = 1 / (1 + std::exp(-logits[7]));
            sum += kAgreement * (anchor * std::log(anchor / positive) +
                                 (1 - anchor) * std::log((1 - anchor) / (1 - positive)));
        }
        return sum / kAnchors;
    }

private Q_SLOTS:
    void valuesAndGradientsAreThoseOfTheFormulas() {
        Random random(5);
        for (const Recipe& recipe : recipes()) {
            for (int trial = 0; trial < 5 && recipe.bridges(); ++trial) {
                std::vector<double> values(8);
                std::ranges::generate(values, [&] { return 8 * random.uniform() - 4; });
                const at::Tensor logits = at::tensor(values).requires_grad_();
                const BatchScorer score = [&](std::span<const BatchClaim> claims) {
                    std::vector<long> indices(claims.size());
                    std::ranges::transform(claims, indices.begin(),
                                           [](const BatchClaim& each) { return std::stol(each.claim.text); });
                    const at::Tensor own = logits.index_select(0, at::tensor(indices));
                    return Scores{own, [own] { return at::stack({own, at::zeros_like(own)}, 1); }};
                };
                std::vector<ComponentLoss> losses;
                const at::Tensor loss =
                    pluginLoss(lessonFor(recipe), recipe, {kLambda, kAgreement}, score, losses);
                QCOMPARE_LT(std::abs(loss.item<double>() - reference(recipe, values)), 1e-9);
                loss.backward();
                for (long index = 0; index < std::ssize(values); ++index) {
                    std::vector<double> moved = values;
                    moved[index] += 1e-6;
                    // The anchor teaches, and does not learn.
                    const double slope =
                        index == 6 ? 0 : (reference(recipe, moved) - reference(recipe, values)) / 1e-6;
                    QCOMPARE_LT(std::abs(logits.grad()[index].item<double>() - slope), 1e-5);
                }
                QCOMPARE(losses.size(), 4U);
                QVERIFY(losses[1].component == Component::Verb);
                const double gap = (values[2] - values[0]) * (recipe.hasPrintedSign ? -1 : 1);
                QCOMPARE_LT(std::abs(losses[1].loss - std::log1p(std::exp(gap))), 1e-5);
            }
        }
    }
};

PARALENS_TEST(plugin_loss, PluginLossTest)

} // namespace paralens::test

#include "plugin_loss_test.moc"
