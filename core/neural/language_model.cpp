#include "neural/language_model.h"

#include "domain/random.h"
#include "neural/detail/batch_limit.h"
#include "neural/detail/llama.h"

namespace paralens {
namespace {

/// A sample is drawn from among these.
constexpr int kTopTokens = 20;

constexpr std::size_t kRememberedPrefixes = 8;

/// A sample that is still being written.
struct Draft {
    TokenCompletion* completion;
    Random random;
    int sample;
    long row; ///< of the batch that was read last
};

/// The rank of the token to take, given log-probabilities in falling order.
std::size_t drawRank(std::span<const float> logProbabilities, Draft& draft, const DecodingOptions& options) {
    if (draft.completion->tokens.empty() && options.openings > 0) {
        return draft.sample % std::min<std::size_t>(options.openings, logProbabilities.size());
    }
    if (options.temperature <= 0) {
        return 0;
    }
    std::vector<double> weights;
    for (const float value : logProbabilities) {
        weights.push_back(std::exp((value - logProbabilities.front()) / options.temperature));
    }
    return draft.random.weighted(weights);
}

} // namespace

struct LanguageModel::Network {
    std::filesystem::path folder;
    Llama llama;
    std::map<TokenIds, KeyValueCache> prefixes;
    BatchLimit promptLimit;
    BatchLimit textLimit;

    /// By value, because `beforeStep` may let in other work that makes us forget it.
    KeyValueCache cacheOf(const TokenIds& prefix) {
        if (!prefixes.contains(prefix)) {
            KeyValueCache cache;
            if (!prefix.empty()) {
                llama.read(llama.pad({&prefix, 1}, PadSide::Left), {}, cache);
            }
            if (prefixes.size() == kRememberedPrefixes) {
                prefixes.clear();
            }
            prefixes[prefix] = std::move(cache);
        }
        return prefixes.at(prefix);
    }

    std::vector<std::vector<TokenCompletion>> complete(const KeyValueCache& shared,
                                                       std::span<const TokenPrompt> prompts,
                                                       const DecodingOptions& options) const;
};

LanguageModel::LanguageModel(const std::filesystem::path& folder, Compute compute) {
    guarded(folder, [&] {
        Checkpoint checkpoint(folder, compute);
        m_network = std::make_unique<Network>(Network{folder, Llama(checkpoint)});
    });
}

LanguageModel::~LanguageModel() = default;

std::vector<std::vector<TokenCompletion>> LanguageModel::complete(const TokenIds& prefix,
                                                                  std::span<const TokenPrompt> prompts,
                                                                  const DecodingOptions& options) {
    return guarded(m_network->folder, [&] {
        const KeyValueCache shared = m_network->cacheOf(prefix);
        return m_network->promptLimit.inSlices(
            prompts, [&](auto slice) { return m_network->complete(shared, slice, options); });
    });
}

std::vector<std::vector<TokenCompletion>> LanguageModel::Network::complete(
    const KeyValueCache& shared, std::span<const TokenPrompt> prompts, const DecodingOptions& options) const {
    std::vector<std::vector<TokenCompletion>> completions(prompts.size());
    std::vector<Draft> drafts;
    std::vector<TokenIds> unread;
    for (long row = 0; row < std::ssize(prompts); ++row) {
        unread.push_back(prompts[row].tokens);
        completions[row].resize(prompts[row].samples);
        for (int sample = 0; sample < prompts[row].samples; ++sample) {
            drafts.push_back({&completions[row][sample], Random(prompts[row].seed + sample), sample, row});
        }
    }

    KeyValueCache own;
    for (int step = 0; step < options.maxTokens && !drafts.empty(); ++step) {
        if (options.beforeStep) {
            options.beforeStep();
        }
        const at::Tensor hidden = llama.read(llama.pad(unread, PadSide::Left), shared, own);
        const auto [topValues, topIds] = llama.logProbabilities(hidden.select(1, -1)).topk(kTopTokens);
        const Matrix candidates = toMatrix(topValues);
        const at::Tensor ids = topIds.cpu();

        std::vector<long> continuedRows;
        std::vector<Draft> continued;
        unread.clear();
        for (Draft& draft : drafts) {
            TokenCompletion& completion = *draft.completion;
            const std::size_t rank = drawRank(candidates.row(draft.row), draft, options);
            const std::int64_t token = ids.accessor<std::int64_t, 2>()[draft.row][static_cast<long>(rank)];
            completion.tokens.push_back(token);
            completion.meanLogProbability +=
                (candidates.at(draft.row, rank) - completion.meanLogProbability) / (step + 1);
            completion.stopped = options.isStop && options.isStop(token);
            if (!completion.stopped) {
                continuedRows.push_back(std::exchange(draft.row, std::ssize(continued)));
                continued.push_back(draft);
                unread.push_back({token});
            }
        }
        if (step == 0 || continued.size() != drafts.size()) {
            own.selectRows(at::tensor(continuedRows, at::kLong).to(llama.device()));
        }
        drafts = std::move(continued);
    }
    return completions;
}

std::vector<double> LanguageModel::logProbabilities(const TokenIds& prefix, std::span<const TokenIds> texts) {
    const auto sumsOf = [&](std::span<const TokenIds> slice) {
        const Llama& llama = m_network->llama;
        const TokenBatch batch = llama.pad(slice, PadSide::Right);
        KeyValueCache own;
        const at::Tensor hidden = llama.read(batch, m_network->cacheOf(prefix), own).slice(1, 0, -1);
        const at::Tensor ofNext =
            llama.logProbabilities(hidden).gather(2, batch.ids.slice(1, 1).unsqueeze(2)).squeeze(2);
        return toMatrix((ofNext * batch.isReal.slice(1, 1)).sum(1)).values;
    };
    const std::vector<float> sums =
        guarded(m_network->folder, [&] { return m_network->textLimit.inSlices(texts, sumsOf); });
    return {sums.begin(), sums.end()};
}

} // namespace paralens
