#pragma once

#include "domain/prediction.h"
#include "domain/query.h"

#include <set>
#include <span>

namespace paralens {

/// The choices on which published evaluators differ.
struct Conventions {
    enum class Iou { AtLeast, Above };
    enum class Truth { Clipped, Raw };
    enum class TrueSpans { Best, First };
    enum class Ties { Average, First, Last };
    enum class HalfRanks { In, Out };
    enum class VideoToText { Videos, Captions };

    Iou iou = Iou::AtLeast;
    Truth truth = Truth::Clipped;
    TrueSpans trueSpans = TrueSpans::Best;
    Ties ties = Ties::Average;
    HalfRanks halfRanks = HalfRanks::In;
    VideoToText videoToText = VideoToText::Videos;
    std::vector<double> thresholds{0.3, 0.5, 0.7};
    std::vector<int> depths{1, 5}; ///< the n of R@n in grounding

    bool isHit(double overlap, double threshold) const;
    double rankOf(const Place& place) const;
    bool isInTop(double rank, int depth) const;
    std::vector<Span> truthOf(const Query& query) const;
    /// With the true span that counts.
    double iouOf(const Span& predicted, std::span<const Span> trueOnes) const;
    /// One line, of the settings that bear on these tasks.
    std::string describe(const std::set<Task>& tasks) const;
};

/// A convention by the name that it has on the command line and in a manifest.
struct NamedConvention {
    struct Choice {
        std::string_view name;
        std::string_view meaning;
    };
    std::string_view name;
    Task task;
    std::vector<Choice> choices; ///< the default first
    std::size_t (*get)(const Conventions&);
    void (*set)(Conventions&, std::size_t choice);

    const Choice& chosenIn(const Conventions& conventions) const { return choices[get(conventions)]; }
    /// Throws unless `choice` is one of the choices' names.
    void choose(Conventions& conventions, std::string_view choice) const;
};

std::span<const NamedConvention> namedConventions();

} // namespace paralens
