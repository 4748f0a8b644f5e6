#include "demo/detail/case_html.h"

#include "domain/text.h"
#include "reports/html_table.h"
#include "workflows/probe/wordings.h"

namespace paralens {
namespace {

constexpr std::array kSideClasses{"base", "enhanced"};

std::vector<const ModelReport*> sidesOf(const ProbeResult& result) {
    return result.enhanced ? std::vector{&result.base, &*result.enhanced} : std::vector{&result.base};
}

/// A hundred units wide and ten high.
std::string trackSvg(const ProbeResult& result, const ModelReport& report, const Outcome& outcome,
                     std::pair<float, float> logits) {
    const auto rect = [&](const Span& whole, const char* look, const char* rows) {
        const double seconds = result.video.durationSeconds;
        const Span span = clippedTo(whole, seconds);
        return concat("<rect class=\"", look, "\" x=\"", fixed(100 * span.startSeconds / seconds, 2),
                      "\" width=\"", fixed(100 * span.lengthSeconds() / seconds, 2), "\" ", rows, "/>");
    };
    const Span& span = outcome.grounding->span;
    std::string svg =
        concat("<svg viewBox=\"0 0 100 10\" preserveAspectRatio=\"none\" role=\"img\" data-start=\"",
               span.startSeconds, "\" data-end=\"", span.endSeconds, "\"><title>",
               fixed(span.startSeconds, 1), " to ", fixed(span.endSeconds, 1), " s</title>");
    for (const Span& truth : result.query.spans()) {
        svg += rect(truth, "truth", R"(y="8.5" height="1.5")");
    }
    svg += rect(span, outcome.isWeak ? "span weak" : "span", R"(height="8")") + "<polyline points=\"";
    const std::size_t stride = report.bins.size() / 400 + 1;
    for (std::size_t bin = 0; bin < report.bins.size(); bin += stride) {
        const auto some = std::span(outcome.grounding->frameLogits).subspan(bin);
        const float peak = std::ranges::max(some.first(std::min(stride, some.size())));
        svg += concat(fixed(100 * report.bins[bin].middleSeconds() / result.video.durationSeconds, 1), ',',
                      fixed(7.5 - 7 * (peak - logits.first) / (logits.second - logits.first), 1), ' ');
    }
    return svg + "\"/></svg>";
}

/// A line for each model.
std::string sidesCell(const ProbeResult& result, int variant, const char* look,
                      const std::function<std::string(const ModelReport&, const Outcome&)>& htmlOf) {
    std::string html = concat("<td class=\"", look, "\">");
    for (std::size_t side = 0; const ModelReport* report : sidesOf(result)) {
        const std::string own = htmlOf(*report, report->outcomes.at(variant));
        html += concat("<div class=\"", kSideClasses.at(side++), "\">", own.empty() ? "–" : own, "</div>");
    }
    return html + "</td>";
}

std::string answerHtml(const Query& query, const Outcome& outcome) {
    if (!outcome.answer || *outcome.answer == kNoAnswer) {
        return outcome.answer ? "a tie" : "";
    }
    const std::string& option = query.options[*outcome.answer];
    return (!query.labelled ? "" : option == query.rightAnswer() ? "✓ " : "✗ ") + htmlText(option);
}

std::string wordingsHtml(const ProbeResult& result) {
    const bool isQuestion = result.query.isQuestion();
    const std::vector<int> wordings = mainWordingsOf(result);
    const std::vector<std::string> tags = tagsOf(result.set);
    const std::pair<float, float> logits = logitRangeOf(result, wordings);
    std::string html = concat(
        "<table class=\"case\"><thead><tr><th></th><th>Wording</th><th><span class=\"base\">Base</span> "
        "above, "
        "<span class=\"enhanced\">enhanced</span> below",
        isQuestion ? "" : concat("; 0 to ", fixed(result.video.durationSeconds, 0), " s"), "</th><th>",
        result.hasTrueSpan() ? "IoU" : "", "</th><th>Rank</th></tr></thead><tbody>");
    for (const int variant : wordings) {
        html += concat("<tr", variant == result.focus ? " class=\"focus\"" : "", "><th class=\"",
                       nameOf(result.set.variants[variant].kind), "\">", tags[variant], "</th><td>",
                       htmlText(result.set.variants[variant].text),
                       result.wordingSeen[variant] ? " <small>seen in training</small>" : "", "</td>");
        html += sidesCell(result, variant, "lanes", [&](const ModelReport& report, const Outcome& outcome) {
            return isQuestion          ? answerHtml(result.query, outcome)
                   : outcome.grounding ? trackSvg(result, report, outcome, logits)
                                       : "";
        });
        html += sidesCell(result, variant, "figure", [&](const ModelReport&, const Outcome& outcome) {
            return outcome.isWeak                              ? "weak"
                   : outcome.grounding && result.hasTrueSpan() ? fixed(outcome.iou, 2)
                                                               : "&nbsp;";
        });
        html += sidesCell(result, variant, "figure", [](const ModelReport&, const Outcome& outcome) {
            return outcome.rank ? concat(*outcome.rank) : "";
        });
        html += "</tr>";
    }
    return html + "</tbody></table>";
}

std::string factsOf(const DemoCase& shown) {
    const ProbeResult& result = shown.result;
    const Query& query = result.query;
    std::vector<std::string> facts{
        !query.hasTruth()    ? "This sentence has no truth."
        : query.isQuestion() ? concat("The right answer is ", inQuotes(query.rightAnswer()), '.')
        : query.span ? concat("The true span, the green line, is ", fixed(query.span->startSeconds, 1),
                              " to ", fixed(query.span->endSeconds, 1), " s.")
                     : "It is true of the video as a whole."};
    if (result.base.gallerySize > 0) {
        facts.push_back(concat("The video is ranked among ", result.base.gallerySize, '.'));
    }
    facts.emplace_back(result.videoSeen ? "It was seen in training." : "");
    facts.emplace_back(result.hasOtherSeeds ? "The first seed is shown." : "");
    for (const ModelReport* report : sidesOf(result)) {
        facts.push_back(
            report->model.kind == ModelKind::Files ? concat(report->model.label(), " is imported.") : "");
        facts.push_back(report->hasLosses() ? concat("The bridging loss of ", report->model.label(), " is ",
                                                     fixed(report->bridging.total, 2), '.')
                                            : "");
    }
    facts.insert(facts.end(), result.caveats.begin(), result.caveats.end());
    facts.push_back(shown.standing ? concat("Of the test set's other cases, ", shown.standing->worse,
                                            " are worse, ", shown.standing->equal - 1, " the same, and ",
                                            shown.standing->better, " better.")
                                   : "The primary figure does not count this case.");
    return htmlText(joined(facts, " "));
}

} // namespace

std::string caseHtml(const DemoCase& shown, const std::string& player) {
    return concat(shown.note.empty() ? "" : concat("<p class=\"note\">", htmlText(shown.note), "</p>"),
                  "<div class=\"shown\"><aside>", player, "<p class=\"muted\">", factsOf(shown),
                  "</p></aside>", wordingsHtml(shown.result), "</div>");
}

} // namespace paralens
