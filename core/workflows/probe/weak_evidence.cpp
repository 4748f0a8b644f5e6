#include "workflows/probe/reports.h"

#include <cmath>

namespace paralens {
namespace {

/// A sentence that has nothing to do with the video is one more of these, and so seldom beats them all.
constexpr std::array kUnrelatedSentences{"A skier races down a snowy slope.",
                                         "Two elephants drink at a river.",
                                         "A rocket lifts off from its pad.",
                                         "A chef slices a large fish.",
                                         "A crowd cheers in a football stadium.",
                                         "A welder joins two steel pipes.",
                                         "A diver swims past a coral reef.",
                                         "A bride throws her bouquet.",
                                         "A tractor ploughs a field.",
                                         "Someone tunes a violin.",
                                         "A person paints a fence.",
                                         "A person shovels sand into a bucket.",
                                         "A child blows out the candles on a cake.",
                                         "A woman climbs into a helicopter.",
                                         "A man feeds a horse an apple.",
                                         "A steam train crosses a bridge.",
                                         "Colourless ideas sleep in the seventh purpose.",
                                         "Florp the wibble zantically.",
                                         "Of and the by which."};

float peakOf(const Grounding& grounding) {
    return grounding.frameLogits.empty() ? -HUGE_VALF : std::ranges::max(grounding.frameLogits);
}

} // namespace

void markWeakEvidence(ModelReport& report, LiveModel& model, const Video& video) {
    if (report.bins.empty() || !model.does(Task::Grounding)) {
        return;
    }
    const std::vector<std::string> texts(kUnrelatedSentences.begin(), kUnrelatedSentences.end());
    const float bar = peakOf(std::ranges::max(model.ground(video, texts), {}, peakOf));
    for (auto& [index, outcome] : report.outcomes) {
        outcome.isWeak = outcome.grounding && peakOf(*outcome.grounding) < bar;
    }
}

} // namespace paralens
