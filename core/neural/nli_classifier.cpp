#include "neural/nli_classifier.h"

#include "domain/text.h"
#include "neural/detail/bert.h"

namespace paralens {
namespace {

std::size_t labelColumn(const Checkpoint& checkpoint, const std::string& label) {
    const auto labels = checkpoint.config().value("id2label", std::map<std::string, std::string>());
    for (const auto& [column, name] : labels) {
        if (asciiLower(name) == label) {
            return std::stoul(column);
        }
    }
    checkpoint.refuse("its config.json has no label " + inQuotes(label));
}

} // namespace

struct NliClassifier::Network {
    Bert bert;
    Linear dense;
    Linear output;
    std::size_t entailmentColumn;
    std::size_t contradictionColumn;
};

NliClassifier::NliClassifier(const std::filesystem::path& folder, Compute compute) {
    Checkpoint checkpoint(folder, compute);
    checkpoint.requireFamily({"roberta"});
    m_network = std::make_unique<Network>(
        Network{Bert(checkpoint), Linear::load(checkpoint, {"classifier.dense"}),
                Linear::load(checkpoint, {"classifier.out_proj"}), labelColumn(checkpoint, "entailment"),
                labelColumn(checkpoint, "contradiction")});
}

NliClassifier::~NliClassifier() = default;

std::size_t NliClassifier::maxTokens() const {
    return m_network->bert.maxTokens();
}

std::vector<Entailment> NliClassifier::classify(std::span<const TokenIds> pairs) const {
    const c10::InferenceMode inference;
    const at::Tensor first =
        m_network->bert(pairs).hidden.select(1, 0).to(m_network->dense.weight.scalar_type());
    const Matrix odds = toMatrix(m_network->output(m_network->dense(first).tanh()).softmax(-1, at::kFloat));
    std::vector<Entailment> verdicts;
    verdicts.reserve(odds.rows());
    for (std::size_t row = 0; row < odds.rows(); ++row) {
        verdicts.push_back(
            {odds.at(row, m_network->entailmentColumn), odds.at(row, m_network->contradictionColumn)});
    }
    return verdicts;
}

} // namespace paralens
