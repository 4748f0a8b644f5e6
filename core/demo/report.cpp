#include "demo/report.h"

#include "demo/anonymity.h"
#include "demo/detail/case_html.h"
#include "demo/provenance.h"
#include "domain/error.h"
#include "domain/text.h"
#include "files/files.h"
#include "media/video_trimming.h"
#include "reports/html_table.h"
#include "resources/resources.h"

#include <QFile>
#include <QTemporaryDir>

namespace paralens {
namespace {

/// Of a longer video, the report holds only this much, around the case's span.
constexpr double kLongestReportSeconds = 90;

Span reportedStretchOf(const ProbeResult& result) {
    const double length = result.video.decodableSeconds;
    const double middle = result.base.target.span.value_or(Span()).middleSeconds();
    const double start =
        std::clamp(middle - kLongestReportSeconds / 2, 0.0, std::max(0.0, length - kLongestReportSeconds));
    return {start, std::min(length, start + kLongestReportSeconds)};
}

/// Each stretch is in the page once, and the page's script hands it to every player that names it.
class ReportClips {
public:
    std::string playerOf(const ProbeResult& result, const Progress& progress) {
        if (!result.video.hasFile()) {
            return "<p class=\"muted\">There is no video file for this case.</p>";
        }
        const Span stretch = reportedStretchOf(result);
        const auto [entry, isNew] =
            m_numbers.try_emplace({result.video.id, stretch.startSeconds}, m_numbers.size());
        if (isNew) {
            const QTemporaryDir scratch;
            QFile clip(scratch.filePath("clip.mp4"));
            trimVideo(result.video.path, stretch, clip.fileName().toStdString(), progress);
            if (!clip.open(QIODevice::ReadOnly)) {
                throw Error(clip.fileName().toStdString(), clip.errorString().toStdString());
            }
            m_data += concat("<script type=\"text/plain\" id=\"clip", entry->second, "\">",
                             clip.readAll().toBase64().constData(), "</script>\n");
        }
        return concat("<video controls muted playsinline data-clip=\"clip", entry->second,
                      "\" data-offset=\"", stretch.startSeconds, "\" data-start=\"",
                      result.base.target.span.value_or(stretch).startSeconds, "\"></video>");
    }
    const std::string& data() const { return m_data; }

private:
    std::map<std::pair<std::int64_t, double>, std::size_t> m_numbers;
    std::string m_data;
};

template <class Sentences>
std::string listHtml(const std::string& heading, const Sentences& sentences) {
    std::string html = concat("<h3>", htmlText(heading), "</h3><ul>");
    for (const auto& sentence : sentences) {
        html += concat("<li>", htmlText(sentence), "</li>");
    }
    return html + "</ul>";
}

std::string foldedCasesHtml(const Demo& demo, DemoCase::Role role) {
    std::string html;
    for (const DemoCase* each : demo.casesIn(role)) {
        html += concat("<details><summary>", htmlText(each->result.query.text), "</summary>",
                       caseHtml(*each, {}), "</details>\n");
    }
    return html.empty() ? "<p class=\"muted\">There is none.</p>" : html;
}

std::string whatRanHtml(const ProbeResult& result) {
    return listHtml("Base: " + result.base.model.label(), whatRan(result.base.model)) +
           (result.enhanced
                ? listHtml("Enhanced: " + result.enhanced->model.label(), whatRan(result.enhanced->model))
                : "") +
           listHtml("Variants, in the first case", whatRewrote(result)) +
           listHtml("Departures from the paper", departuresFromPaper());
}

} // namespace

void writeReport(const Demo& demo, const std::filesystem::path& file, Progress& progress) {
    const Demo shared = withoutNames(demo);
    const std::vector<const DemoCase*> stops = shared.casesIn(DemoCase::Role::Stop);
    ReportClips clips;
    std::string tour;
    for (std::size_t index = 0; index < stops.size(); ++index) {
        progress.report("Encoding videos", static_cast<double>(index), static_cast<double>(stops.size()));
        tour += concat("<article><h3><span class=\"muted\">", index + 1, "</span> ",
                       htmlText(stops[index]->result.query.text), "</h3>",
                       caseHtml(*stops[index], clips.playerOf(demo.cases[index].result, progress)),
                       "</article>\n");
    }
    const std::string body = concat(
        "<h1>", htmlText(shared.title),
        "</h1><p class=\"muted\">Does a video-language model understand a sentence, "
        "or only its wording? Every result on this page is cached: ParaLens worked it out beforehand.</p>",
        "<nav><a href=\"#table\">The whole test set</a><a href=\"#tour\">The tour</a><a href=\"#worst\">The "
        "worst "
        "cases</a><a href=\"#random\">Random cases</a><a href=\"#ran\">What ran</a></nav>",
        "<h2 id=\"table\">The whole test set</h2>",
        shared.table ? tableAsHtml(*shared.table)
                     : "<p>There is no table, so nothing here says how typical the tour is.</p>",
        "<h2 id=\"tour\">The tour</h2><p class=\"muted\">The presenter chose these cases. Q is the original, "
        "P has "
        "the same meaning, and N has one component changed. Click a lane to play its span.</p>",
        tour,
        "<h2 id=\"worst\">The worst cases</h2><p class=\"muted\">On the primary figure; with two models, "
        "those "
        "where the enhanced one loses most.</p>",
        foldedCasesHtml(shared, DemoCase::Role::Regression),
        "<h2 id=\"random\">Random cases</h2><p class=\"muted\">Drawn from all cases of the primary figure, "
        "whatever their "
        "result.</p>",
        foldedCasesHtml(shared, DemoCase::Role::Draw), "<h2 id=\"ran\">What ran</h2>",
        whatRanHtml(shared.cases.front().result),
        shared.credits.empty() ? "" : listHtml("Credits", std::array{shared.credits}));
    writeAtomically(
        file,
        concat("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
               "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; media-src blob:; "
               "style-src 'unsafe-inline'; script-src 'unsafe-inline'\"><title>",
               htmlText(shared.title), "</title><style>", resourceText("report/style.css"),
               "</style></head><body>\n", body, clips.data(), "<script>", resourceText("report/players.js"),
               "</script></body></html>\n"));
}

} // namespace paralens
