#include "workflows/jobs/soundness.h"

#include "domain/text.h"
#include "language/critics/sifting.h"
#include "models/training_settings.h"
#include "workflows/models/encoder.h"
#include "workflows/rewrite.h"

#include <cmath>

namespace paralens {
namespace {

bool isSoundVideo(const Video& video) {
    return video.id > 0 && video.hasPossibleLength();
}

bool isSoundPart(const Job& job, std::size_t number) {
    const JobPart& part = job.parts[number];
    if (const auto* indexing = std::get_if<IndexPart>(&part)) {
        return !job.encoderWeights.empty() && std::ranges::all_of(indexing->videos, isSoundVideo);
    }
    if (const auto* rewriting = std::get_if<RewritePart>(&part)) {
        return job.variantMakers.contains(rewriting->preset);
    }
    const auto& training = std::get<TrainPart>(part);
    if (!training.base) {
        return !training.readsBase;
    }
    const auto* base = *training.base < number ? std::get_if<TrainPart>(&job.parts[*training.base]) : nullptr;
    return base != nullptr && !base->base;
}

bool isSoundSet(const CarriedVariants& carried) {
    const VariantSet& set = carried.set;
    if (set.variants.empty() || set.variants.front().text != carried.anchor.text ||
        set.variants.front().kind != VariantKind::Original || set.variants.front().parent != -1 ||
        set.words.size() > splitWords(carried.anchor.text).size()) {
        return false;
    }
    const auto fits = [&](const Variant& variant) {
        return variant.kind != VariantKind::Original && variant.text.size() <= kMostVariantBytes &&
               variant.parent >= 0 && variant.parent < std::ssize(set.variants) &&
               set.variants[variant.parent].kind != VariantKind::Negative &&
               (variant.kind == VariantKind::Negative || !variant.fault.empty() ||
                variant.embedding.size() == set.variants.front().embedding.size());
    };
    return std::ranges::all_of(std::span(set.variants).subspan(1), fits) &&
           std::ranges::all_of(set.attributes, [&](const Attribute& attribute) {
               return attribute.embedding.size() == set.attributes.front().embedding.size();
           });
}

bool canBeSifted(VariantSet set, const RewriteSettings& settings) {
    if (!std::ranges::is_partitioned(
            set.variants, [](const Variant& each) { return each.kind != VariantKind::Negative; })) {
        return false;
    }
    try {
        sift(set, settings);
        return true;
    } catch (const std::out_of_range&) {
        return false;
    }
}

bool answersIndexing(const Parcel& result, const IndexPart& part) {
    return std::ranges::all_of(result.features, [&](const CarriedFeatures& each) {
        const auto asked = std::ranges::find(part.videos, each.video.fingerprint, &Video::fingerprint);
        return asked != part.videos.end() && asked->decodableSeconds == each.video.decodableSeconds;
    });
}

bool answersRewriting(const Parcel& result, const RewritePart& part, const Job& job) {
    const RewriteSetup setup = job.setupFor(part.preset);
    const std::string maker = variantMaker(setup, result.compute.precision);
    return std::ranges::equal(
        result.variants, part.anchors, [&](const CarriedVariants& each, const Anchor& asked) {
            return each.anchor.text == asked.text && each.anchor.answer == asked.answer &&
                   each.madeBy == maker && canBeSifted(each.set, setup.settings);
        });
}

bool answersTraining(const Run& run, const TrainPart& part) {
    const SettingTexts asked = parseSettings(part.settings);
    return run.architecture == part.architecture && run.name == part.name && run.seed == part.seed &&
           run.recipe == part.recipe + part.suffix &&
           run.model == (isEncoderFamily(part.features) ? "" : part.features) && isDigest(run.madeFrom) &&
           std::ranges::includes(asked, parseSettings(run.settings));
}

} // namespace

bool isSound(const Job& job) {
    for (std::size_t number = 0; number < job.parts.size(); ++number) {
        if (!isSoundPart(job, number)) {
            return false;
        }
    }
    // A set that names a worker would start it.
    return !job.parts.empty() && job.index.sampling.isWithinLimits() &&
           std::ranges::all_of(job.inputs, isDigest) &&
           std::ranges::all_of(job.corpus.videos, isSoundVideo) &&
           std::ranges::none_of(job.corpus.featureSets, hasWorkerForTexts) &&
           std::ranges::all_of(job.corpus.queries, &Query::isPossible);
}

bool isSound(const Parcel& parcel, const Job& job) {
    const auto isWhole = [&](const CarriedFeatures& each) {
        const Matrix& frames = each.frames;
        return isSoundVideo(each.video) && frames.rows() * frames.columns == frames.values.size() &&
               frames.rows() == job.index.sampling.bins(each.video.decodableSeconds).size() &&
               std::ranges::all_of(frames.values, [](float value) { return std::isfinite(value); });
    };
    const std::optional<CarriedRun>& training = parcel.training;
    return std::ranges::all_of(parcel.features, isWhole) &&
           std::ranges::all_of(parcel.variants, isSoundSet) &&
           (!training || (training->run.chosenEpoch >= 1 &&
                          training->run.chosenEpoch <= std::ssize(training->details.epochs)));
}

bool answersItsPart(const Parcel& result, const Job& job) {
    if (result.part >= job.parts.size()) {
        return false;
    }
    const JobPart& part = job.parts[result.part];
    if (const auto* indexing = std::get_if<IndexPart>(&part)) {
        return result.variants.empty() && !result.training && answersIndexing(result, *indexing);
    }
    if (const auto* rewriting = std::get_if<RewritePart>(&part)) {
        return result.features.empty() && !result.training && answersRewriting(result, *rewriting, job);
    }
    return result.features.empty() && result.variants.empty() && result.training &&
           answersTraining(result.training->run, std::get<TrainPart>(part));
}

bool isDigest(const std::string& text) {
    return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

} // namespace paralens
