#include "neural/nli_classifier.h"

#include "domain/text.h"
#include "neural/detail/batch_limit.h"
#include "neural/detail/bert.h"

namespace paralens {
namespace {

std::size_t labelColumn(const Checkpoint& checkpoint, long classes, const std::string& label) {
    const auto labels = checkpoint.config().value("id2label", std::map<std::string, std::string>());
    for (long column = 0; column < classes; ++column) {
        const auto found = labels.find(std::to_string(column));
        if (found != labels.end() && asciiLower(found->second) == label) {
            return column;
        }
    }
    checkpoint.refuse("its config.json has no label " + inQuotes(label));
}

} // namespace

struct NliClassifier::Network {
    Checkpoint checkpoint;
    std::string family = checkpoint.requireFamily({"roberta"});
    Bert bert{checkpoint};
    Linear dense = Linear::load(checkpoint, {"classifier.dense"}, Linear::Place::Edge);
    Linear output = Linear::load(checkpoint, {"classifier.out_proj"}, Linear::Place::Edge);
    std::size_t entailmentColumn = labelColumn(checkpoint, output.outputs(), "entailment");
    std::size_t contradictionColumn = labelColumn(checkpoint, output.outputs(), "contradiction");
    BatchLimit limit;
};

NliClassifier::NliClassifier(const std::filesystem::path& folder, Compute compute)
    : m_network(
          guarded(folder, [&] { return std::make_unique<Network>(Network{Checkpoint(folder, compute)}); })) {}

NliClassifier::~NliClassifier() = default;

std::size_t NliClassifier::maxTokens() const {
    return m_network->bert.maxTokens();
}

std::vector<Entailment> NliClassifier::classify(std::span<const TokenIds> pairs) const {
    if (pairs.empty()) {
        return {};
    }
    const Matrix odds = guarded(m_network->checkpoint.folder(), [&] {
        return m_network->limit.inSlices(pairs, [&](auto slice) {
            const at::Tensor first = m_network->bert.firstOf(slice);
            return toMatrix(m_network->output(m_network->dense(first).tanh()).softmax(-1, at::kFloat));
        });
    });
    std::vector<Entailment> verdicts;
    verdicts.reserve(odds.rows());
    for (std::size_t row = 0; row < odds.rows(); ++row) {
        verdicts.push_back(
            {odds.at(row, m_network->entailmentColumn), odds.at(row, m_network->contradictionColumn)});
    }
    return verdicts;
}

} // namespace paralens
