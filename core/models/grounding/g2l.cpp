#include "models/grounding/g2l.h"

#include "models/grounding/geodesics.h"
#include "models/grounding/matching_network.h"
#include "models/grounding/mmn.h"
#include "models/grounding/shapley.h"

namespace paralens {
namespace {

class G2l final : public MatchingNetwork {
public:
    using MatchingNetwork::MatchingNetwork;

private:
    static constexpr double kMargin = 0.3;
    static constexpr long kNeighbours = 5;
    static constexpr long kPositives = 1 + 5;
    static constexpr long kMomentsInAGame = 7;
    static constexpr double kShapleyShare = 5e-4 / 0.1; ///< of the matching loss's weight

    /// Sentences by columns: how close each cell of its own video is to its best one.
    at::Tensor closenessOf(const Matches& matches) const {
        const long cells = matchingCells().size(1);
        std::vector<Geodesics> graphs;
        for (const at::Tensor& video : matchingCells().unbind()) {
            graphs.emplace_back(video, kNeighbours);
        }
        const at::Tensor best = matches.best.cpu();
        Matrix rows{graphs.size() * cells, std::vector<float>(matches.logits.numel())};
        for (long row = 0; row < best.size(0); ++row) {
            const auto [video, cell] = std::ldiv(best[row].item<long>(), cells);
            std::ranges::copy(graphs[video].closenessTo(cell),
                              rows.values.begin() + (row * std::ssize(graphs) + video) * cells);
        }
        return toTensor(rows).to(device());
    }

    /// Among a video's sentences and the moments close to any of them, a pair is to be as aligned as it
    /// matters.
    at::Tensor shapleyLoss(const Matches& matches, const at::Tensor& closeness) const {
        const at::Tensor nearest =
            std::get<1>(closeness.topk(std::min(kMomentsInAGame, matchingCells().size(1))));
        std::vector<at::Tensor> losses;
        for (long video = 0; video < std::ssize(videos()); ++video) {
            const at::Tensor sentences = (matches.videoOf == video).nonzero().flatten();
            const at::Tensor moments = std::get<0>(at::_unique(nearest.index_select(0, sentences)));
            const at::Tensor alignment =
                matches.logits.take(sentences.unsqueeze(1) * closeness.size(1) + moments).log_softmax(1);
            const at::Tensor interactions = shapleyInteractions(alignment.detach().exp());
            losses.push_back(-(interactions / interactions.sum() * alignment).sum());
        }
        return at::stack(losses).mean();
    }

    /// As MMN's, but a sentence also has the cells nearest to its best one as positives, each counting by
    /// its closeness. A negative counts up to twice, the closer it is.
    at::Tensor matchingLoss(const Matches& matches) override {
        const at::Tensor closeness = closenessOf(matches);
        const auto [weights, columns] = closeness.topk(std::min(kPositives, matchingCells().size(1)));
        const at::Tensor logits = matches.logits - kMargin * kScale;
        const at::Tensor cells =
            matches.without(matches.isTrue.scatter(1, columns, true)) + closeness.log1p();
        const at::Tensor ofSentences =
            (at::softplus(cells.logsumexp(1, true) - logits.gather(1, columns)) * weights).sum(1) /
            weights.sum(1);
        const at::Tensor ofCells =
            at::softplus(matches.without(matches.isTrue).index_select(1, matches.best).logsumexp(0) -
                         logits.gather(1, matches.best.unsqueeze(1)).squeeze(1));
        return ofSentences.mean() + ofCells.mean() + shapleyLoss(matches, closeness) * kShapleyShare;
    }
};

Architecture asG2l(Architecture architecture, std::string_view name, std::string_view summary) {
    architecture.name = name;
    architecture.summary = summary;
    architecture.make = makeModel<G2l>;
    architecture.defaults.matching *= 2;
    return architecture;
}

} // namespace

Architecture g2l() {
    return asG2l(mmn(), "g2l",
                 "G2L at MMN's published size, with MiniLM for DistilBERT and its two losses simplified");
}

Architecture g2lSmall() {
    return asG2l(mmnSmall(), "g2l-small",
                 "G2L with its two losses simplified, reduced to three narrow layers and a map of positions, "
                 "with MiniLM's top tuned");
}

} // namespace paralens
