#include "demo/provenance.h"

#include "domain/text.h"
#include "models/architectures.h"
#include "models/plugin/recipe.h"

namespace paralens {

std::vector<std::string> whatRan(const ResolvedModel& model) {
    if (model.kind == ModelKind::Files) {
        return {"These are imported results. The model ran elsewhere, and ParaLens only scores it."};
    }
    if (model.runs.empty()) {
        return {
            model.kind == ModelKind::Worker
                ? "This is somebody's own model, attached as a live worker."
                : "This is a pretrained image-text encoder, frozen and not trained here. It is none of the "
                  "paper's base models."};
    }
    const Run& run = model.runs.front();
    const Architecture* architecture = architectureNamed(run.architecture);
    std::vector<std::string> sentences{
        run.architecture.empty()
            ? "This is a frozen encoder with a small adapter on its text side. It is none of the paper's "
              "base models."
            : concat(run.name, " is ", architecture != nullptr ? architecture->summary : run.architecture,
                     '.')};
    sentences.push_back(run.model.empty()
                            ? concat("It reads frames through ", run.encoder, ", at ", run.sampling, '.')
                            : concat("It reads the features ", inQuotes(run.model), '.'));
    sentences.push_back(
        run.usedLabels
            ? concat("It was trained here, not by the paper's authors. Labelled queries: ", run.queries, '.')
            : concat("It was trained here, without labels. Typed sentences: ", run.queries, '.'));
    const std::string stem = run.recipe.substr(0, run.recipe.find('+'));
    if (const auto recipe = std::ranges::find(recipes(), stem, &Recipe::name); recipe != recipes().end()) {
        sentences.push_back(concat("Its recipe is ", inQuotes(run.recipe), ": ", recipe->summary, '.'));
    }
    return sentences;
}

std::vector<std::string> whatRewrote(const ProbeResult& result) {
    std::set<std::string> generators;
    for (const Variant& variant : result.set.variants) {
        if (variant.kept() && !variant.generator.empty()) {
            generators.insert(variant.generator);
        }
    }
    if (generators.empty()) {
        return {"This case has no variants."};
    }
    return {
        concat("This case's variants come from: ", joined({generators.begin(), generators.end()}, ", "), '.'),
        "Generated variants are judged by models, so a few of them change the meaning."};
}

std::span<const char* const> departuresFromPaper() {
    static constexpr std::array kDepartures{
        "The paper gives no code or settings, so all of this is our reading of it.",
        "The loss has the opposite sign: as printed, it would pull the video towards the negative.",
        "By default a grammar writes the variants, where the paper prompts a large language model.",
        "The critics also check content, grammar and fluency, and entailment must hold both ways.",
        "A negative swaps one word in each positive's own form, so that style does not give it away.",
        "Attributes serve training only, and must not be contradicted rather than be entailed.",
        "The recipes “beside”, “agree” and “swap” are ours, not the paper's."};
    return kDepartures;
}

} // namespace paralens
