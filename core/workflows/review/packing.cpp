#include "workflows/review/packing.h"

#include "domain/error.h"
#include "domain/text.h"
#include "files/files.h"
#include "formats/review_sheet.h"
#include "media/video_trimming.h"
#include "review/sampling.h"
#include "store/project_review.h"
#include "workflows/review/review_state.h"

#include <QTemporaryDir>

namespace paralens {
namespace {

/// Cuts each stretch once, however many queries and reviewers need it.
class ClipCutter {
public:
    ClipCutter(const ReviewState& state, const std::filesystem::path& parent)
        : m_state(state), m_scratch(QString::fromStdString((parent / ".clips-XXXXXX").string())) {
        if (!m_scratch.isValid()) {
            throw Error(parent.string(), "it cannot be written to");
        }
        std::filesystem::create_directory(root() / "clips");
    }

    std::filesystem::path root() const { return m_scratch.path().toStdString(); }

    /// 0 if there is no file, or it cannot be read.
    int clipOf(const Query& query, const Progress& progress, std::vector<std::string>& failures) {
        const Video& video = *m_state.corpus.videoWithId(query.videoId);
        const Span span = m_state.spanOf(query);
        const auto [entry, isNew] = m_clips.try_emplace({video.id, span.startSeconds, span.endSeconds}, 0);
        if (isNew && video.hasFile()) {
            try {
                if (span.startSeconds >= video.decodableSeconds) {
                    throw Error(video.path.string(), "it ends before a query's span begins");
                }
                trimVideo(video.path, clippedTo(span, video.decodableSeconds), root() / clipName(m_count + 1),
                          progress);
                entry->second = ++m_count;
            } catch (const Error& error) {
                failures.emplace_back(error.what());
            }
        }
        return entry->second;
    }

private:
    const ReviewState& m_state;
    QTemporaryDir m_scratch;
    std::map<std::tuple<std::int64_t, double, double>, int> m_clips;
    int m_count = 0;
};

std::filesystem::path shareFileOf(const PackRequest& request, const std::string& reviewer) {
    const std::string name = fileNameFor(reviewer);
    return request.asSpreadsheets ? request.folder / name / (name + ".csv")
                                  : request.folder / (name + kPackageExtension);
}

void checkReviewers(const PackRequest& request) {
    std::set<std::string> names;
    for (const std::string& reviewer : request.reviewers) {
        if (simplified(reviewer).empty() || !names.insert(asciiLower(fileNameFor(reviewer))).second) {
            throw Error("The reviewer " + inQuotes(reviewer), "the name is empty, or too like another");
        }
        if (request.asSpreadsheets && exists(shareFileOf(request, reviewer))) {
            throw Error(shareFileOf(request, reviewer).string(), "it is there already, and may hold votes",
                        "Choose another folder");
        }
    }
    if (names.empty()) {
        throw Error("The package", "it has no reviewer");
    }
}

ReviewPackage packageOf(const ReviewState& state, const std::string& reviewer,
                        const std::vector<std::string>& share) {
    const std::set<std::string> ids(share.begin(), share.end());
    std::map<Ledger::Rank, const ReviewItem*> items;
    for (const Ledger::Entry& entry : state.ledger.entries()) {
        const Decision* own = entry.ballot().voteOf(reviewer);
        if (entry.isLive() && ids.contains(entry.item.queryId) &&
            (own == nullptr || own->verdict == Verdict::Skip)) {
            items[entry.rank] = &entry.item;
        }
    }
    ReviewPackage package{reviewer, state.guidelines};
    package.items.reserve(items.size());
    for (const auto& [rank, item] : items) {
        if (package.cases.empty() || package.cases.back().query.id != item->queryId) {
            package.cases.push_back({state.queryOf(*item)});
        }
        // Its author's vote stays here, and a reviewer's text lives only while it has one.
        package.items.emplace_back(*item).origin =
            item->origin == Origin::Reviewer ? Origin::Outside : item->origin;
    }
    return package;
}

void writeSpreadsheet(const std::filesystem::path& file, const ReviewPackage& package,
                      const std::set<int>& clips, const std::filesystem::path& clipsRoot) {
    const std::filesystem::path folder = file.parent_path();
    for (const int clip : clips) {
        std::filesystem::create_directories((folder / clipName(clip)).parent_path());
        std::filesystem::copy_file(clipsRoot / clipName(clip), folder / clipName(clip),
                                   std::filesystem::copy_options::overwrite_existing);
    }
    writeAtomically(
        folder / "guidelines.txt",
        (package.guidelines.empty() ? usualGuidelines() : package.guidelines) + "\n\n" + sheetInstructions());
    writeAtomically(file, reviewSheet(package));
}

std::vector<std::string> queriesToPack(const ReviewState& state, const PackRequest& request) {
    std::set<std::string> queued;
    for (const Ledger::Entry& entry : state.ledger.entries()) {
        if (request.split.empty() || state.queryOf(entry.item).split == asciiLower(request.split)) {
            queued.insert(entry.item.queryId);
        }
    }
    if (queued.empty()) {
        throw Error("The project", "nothing is up for review", "Add variants to the queue first");
    }
    std::vector<std::string> ids = inSampleOrder({queued.begin(), queued.end()}, request.seed);
    ids.resize(request.queries > 0 ? std::min(request.queries, ids.size()) : ids.size());
    return ids;
}

} // namespace

std::string fileNameFor(const std::string& reviewer) {
    QString name = QString::fromStdString(simplified(reviewer)).left(60);
    std::ranges::replace_if(name, [](QChar sign) { return !sign.isLetterOrNumber(); }, QChar('-'));
    return name.toStdString();
}

PackReport packForReview(const Project& project, const PackRequest& request, Progress& progress) {
    checkReviewers(request);
    const ReviewState state = loadReview(project);
    const auto shares = shareOut(queriesToPack(state, request), request.reviewers.size(), request.overlap);
    std::vector<ReviewPackage> packages;
    packages.reserve(shares.size());
    double cases = 0;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        packages.push_back(
            packageOf(state, state.ledger.spellingOf(request.reviewers[index]), shares[index]));
        if (packages.back().items.empty()) {
            throw Error("The share of " + inQuotes(request.reviewers[index]), "it has no item left to decide",
                        "Raise the overlap, or leave that reviewer out");
        }
        cases += static_cast<double>(packages.back().cases.size());
    }
    std::error_code reportedByCutter;
    std::filesystem::create_directories(request.folder, reportedByCutter);
    ClipCutter cutter(state, request.folder);
    PackReport report;
    report.shares.reserve(packages.size());
    std::set<std::string> withoutClip;
    for (double done = 0; ReviewPackage & package : packages) {
        for (auto& [query, clip] : package.cases) {
            progress.report("Cutting clips", done++, cases);
            clip = cutter.clipOf(query, progress, report.failures);
            if (clip == 0) {
                withoutClip.insert(query.id);
            }
        }
        const std::set<int> clips = clipsOf(package);
        report.shares.push_back({package.reviewer, shareFileOf(request, package.reviewer),
                                 package.cases.size(), package.items.size(), clips.size()});
        request.asSpreadsheets ? writeSpreadsheet(report.shares.back().file, package, clips, cutter.root())
                               : writePackage(report.shares.back().file, package, cutter.root());
    }
    report.withoutClip = withoutClip.size();
    return report;
}

} // namespace paralens
