#include "domain/random.h"
#include "models/grounding/assignment.h"
#include "models/grounding/geodesics.h"
#include "models/grounding/shapley.h"
#include "models/parts/decoder.h"
#include "support/registry.h"

#include <QTest>

#include <bit>

namespace paralens::test {

/// The algorithms inside G2L, BM-DETR and CNM, each against its definition.
class GroundingPartsTest : public QObject {
    Q_OBJECT

    static constexpr int kRows = 3;
    static constexpr int kColumns = 4;
    static constexpr int kPlayers = kRows + kColumns;

    /// The low bits of `coalition` are the rows.
    static double worthOf(const Matrix& alignment, unsigned coalition) {
        std::array<double, kPlayers> best{};
        for (int row = 0; row < kRows; ++row) {
            for (int column = 0; column < kColumns; ++column) {
                if ((coalition >> row & coalition >> (kRows + column) & 1) != 0) {
                    best[row] = std::max<double>(best[row], alignment.at(row, column));
                    best[kRows + column] = std::max<double>(best[kRows + column], alignment.at(row, column));
                }
            }
        }
        return (std::reduce(best.begin(), best.begin() + kRows) / kRows +
                std::reduce(best.begin() + kRows, best.end()) / kColumns) /
               2;
    }

private Q_SLOTS:
    void shapleyInteractionsAreTheMeanOverAllCoalitions() {
        const at::Tensor random = Parameters({}, 0).normal({kRows, kColumns}, 1).softmax(1);
        const Matrix alignment = toMatrix(random);
        const Matrix found = toMatrix(shapleyInteractions(random));
        for (int pair = 0; pair < kRows * kColumns; ++pair) {
            const unsigned row = 1U << pair / kColumns;
            const unsigned column = 1U << (kRows + pair % kColumns);
            double expected = 0;
            for (unsigned others = 0; others < 1U << kPlayers; ++others) {
                if (const int size = std::popcount(others); (others & (row | column)) == 0) {
                    expected +=
                        std::tgamma(size + 1) * std::tgamma(kPlayers - size - 1) / std::tgamma(kPlayers) *
                        (worthOf(alignment, others | row | column) - worthOf(alignment, others | row) -
                         worthOf(alignment, others | column) + worthOf(alignment, others));
                }
            }
            QCOMPARE_LT(std::abs(found.values[pair] - expected), 1e-6);
        }
    }

    void aGeodesicFollowsTheNeighbours() {
        // Five points along an arc, and three far from those.
        const at::Tensor angles = at::tensor({0.0F, 0.3F, 0.6F, 0.9F, 1.2F, 3.0F, 3.1F, 3.2F});
        const std::vector<float> closeness =
            Geodesics(at::stack({angles.cos(), angles.sin()}, 1), 2).closenessTo(0);
        for (int point = 0; point < 8; ++point) {
            QCOMPARE_LT(std::abs(closeness[point] - (point < 5 ? 1 - point * (1 - std::cos(0.3)) : 0)), 1e-5);
        }
    }

    void anAssignmentIsTheCheapestOfAll() {
        Random random(1);
        for (std::size_t rows = 1; rows <= 6; ++rows) {
            Matrix costs{6, std::vector<float>(rows * 6)};
            std::ranges::generate(costs.values, [&] { return static_cast<float>(random.uniform() - 0.5); });
            const auto costOf = [&](const std::vector<long>& columns) {
                double sum = 0;
                for (std::size_t row = 0; row < rows; ++row) {
                    sum += costs.at(row, columns[row]);
                }
                return sum;
            };
            std::vector<long> order{0, 1, 2, 3, 4, 5};
            std::vector best = order;
            while (std::ranges::next_permutation(order).found) {
                best = std::min(best, order,
                                [&](const auto& a, const auto& b) { return costOf(a) < costOf(b); });
            }
            best.resize(rows);
            QCOMPARE(cheapestAssignment(costs), best);
        }
    }

    /// Or CNM would see the words that it is to foretell, and the clips outside its mask.
    void aDecoderSeesNothingLaterAndNothingMasked() {
        Parameters parameters({}, 0);
        const Decoder decoder(parameters, "own", {8, 2, 2}, Decoder::Sight::Earlier);
        const at::Tensor words = parameters.normal({1, 4, 8}, 1);
        const at::Tensor clips = parameters.normal({1, 3, 8}, 1);
        const at::Tensor isSeen = at::tensor({1, 0, 1}).unsqueeze(0) > 0;
        const auto changedPlaces = [&](long word, long clip) {
            const auto changed = [](const at::Tensor& rows, long place) {
                return rows * (at::arange(rows.size(1)) != place).unsqueeze(1);
            };
            const at::Tensor gaps =
                decoder({changed(words, word)}, Attended::withoutPadding(changed(clips, clip), isSeen)) -
                decoder({words}, Attended::withoutPadding(clips, isSeen));
            return toMatrix((gaps.abs().amax(2) > 1e-5).to(at::kFloat)).values;
        };
        QCOMPARE(changedPlaces(2, -1), (std::vector<float>{0, 0, 1, 1}));
        QCOMPARE(changedPlaces(-1, 1), (std::vector<float>{0, 0, 0, 0}));
        QCOMPARE(changedPlaces(-1, 2), (std::vector<float>{1, 1, 1, 1}));
    }
};

PARALENS_TEST(grounding_parts, GroundingPartsTest)

} // namespace paralens::test

#include "grounding_parts_test.moc"
