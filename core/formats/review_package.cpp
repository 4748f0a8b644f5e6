#include "formats/review_package.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/text.h"
#include "formats/detail/text_file.h"
#include "formats/zip_archive.h"

namespace paralens {
namespace {

using Tree = nlohmann::json;

constexpr int kReviewFormat = 1;
constexpr const char* kManifestName = "review.json";

constexpr std::int64_t kMaxMilliseconds = 1LL << 50;
constexpr std::array kOriginNames{"generated", "outside", "reviewer"};

template <class Enum>
Enum reviewValueNamed(const Tree& name, Enum last) {
    for (int value = 0; value <= static_cast<int>(last); ++value) {
        if (nameOf(static_cast<Enum>(value)) == name.get<std::string>()) {
            return static_cast<Enum>(value);
        }
    }
    throw std::invalid_argument("an unknown name");
}

Tree treeOf(const std::vector<ReviewItem>& items) {
    Tree list = Tree::array();
    for (const ReviewItem& item : items) {
        list.push_back({{"query", item.queryId},
                        {"kind", nameOf(item.kind)},
                        {"text", item.text},
                        {"step", nameOf(item.step)},
                        {"component", nameOf(item.component)},
                        {"basis", item.basis},
                        {"generator", item.generator},
                        {"origin", kOriginNames.at(static_cast<std::size_t>(item.origin))},
                        {"replaces", item.replaces},
                        {"judged", item.isJudged},
                        {"rejection", item.rejection}});
    }
    return list;
}

std::vector<ReviewItem> reviewItemsIn(const Tree& list) {
    std::vector<ReviewItem> items;
    items.reserve(list.size());
    for (const Tree& each : list) {
        const auto* origin = std::ranges::find(kOriginNames, each.at("origin").get<std::string>());
        if (origin == kOriginNames.end()) {
            throw std::invalid_argument("an unknown origin");
        }
        items.push_back({each.at("query"), reviewValueNamed(each.at("kind"), ItemKind::Attribute),
                         each.at("text"), reviewValueNamed(each.at("step"), Step::Structure),
                         reviewValueNamed(each.at("component"), Component::Preposition), each.at("basis"),
                         each.at("generator"), static_cast<Origin>(origin - kOriginNames.begin()),
                         each.at("replaces"), each.at("judged"), each.at("rejection")});
        if (std::max(items.back().text.size(), items.back().basis.size()) > kMostVariantBytes) {
            throw std::invalid_argument("an impossible text");
        }
    }
    return items;
}

std::string dumped(const char* format, Tree tree) {
    tree[format] = kReviewFormat;
    return tree.dump(-1, ' ', false, Tree::error_handler_t::replace) + '\n';
}

template <class Read>
auto readTree(const std::filesystem::path& file, const std::string& text, const char* format,
              const Read& read) {
    try {
        const Tree tree = parseJson(text);
        if (tree.at(format).get<int>() > kReviewFormat) {
            throw Error(file.string(), "its format is newer than this program's", "Update ParaLens");
        }
        return read(tree);
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        throw Error(file.string(), "it is damaged, or ParaLens did not write it", "Ask for it again");
    }
}

} // namespace

std::set<int> clipsOf(const ReviewPackage& package) {
    std::set<int> clips;
    for (const ReviewPackage::Case& each : package.cases) {
        clips.insert(each.clip);
    }
    clips.erase(0);
    return clips;
}

std::string clipName(int clip) {
    return concat("clips/", clip, ".mp4");
}

std::string describedInJson(const ReviewPackage& package) {
    Tree queries = Tree::array();
    for (const auto& [query, clip] : package.cases) {
        queries.push_back({{"id", query.id},
                           {"text", query.text},
                           {"options", query.options},
                           {"answer", query.answer},
                           {"clip", clip}});
    }
    return dumped("paralens_review", {{"reviewer", package.reviewer},
                                      {"guidelines", package.guidelines},
                                      {"queries", std::move(queries)},
                                      {"items", treeOf(package.items)}});
}

void writePackage(const std::filesystem::path& file, const ReviewPackage& package,
                  const std::filesystem::path& clipsRoot) {
    std::map<std::string, std::filesystem::path> clips;
    for (const int clip : clipsOf(package)) {
        clips[clipName(clip)] = clipsRoot / clipName(clip);
    }
    writeZip(file, {kManifestName, describedInJson(package)}, clips);
}

ReviewPackage readPackage(const std::filesystem::path& file) {
    const std::string manifest = ZipReader(file).text(kManifestName);
    return readTree(file, manifest, "paralens_review", [](const Tree& tree) {
        ReviewPackage package{
            tree.at("reviewer"), tree.at("guidelines"), {}, reviewItemsIn(tree.at("items"))};
        std::set<std::string> ids;
        for (const Tree& each : tree.at("queries")) {
            const Query query{.id = each.at("id"),
                              .text = each.at("text"),
                              .options = each.at("options").get<std::vector<std::string>>(),
                              .answer = each.at("answer")};
            if (query.id.empty() || !query.isPossible() || each.at("clip").get<int>() < 0) {
                throw std::invalid_argument("an impossible query");
            }
            ids.insert(query.id);
            package.cases.push_back({query, each.at("clip")});
        }
        if (!std::ranges::all_of(package.items,
                                 [&](const ReviewItem& item) { return ids.contains(item.queryId); })) {
            throw std::invalid_argument("an item without its query");
        }
        return package;
    });
}

std::string votesInJson(const ReviewChange& votes) {
    Tree decisions = Tree::array();
    for (const Decision& each : votes.decisions) {
        decisions.push_back({{"id", each.id},
                             {"item", each.itemId},
                             {"reviewer", each.reviewer},
                             {"verdict", nameOf(each.verdict)},
                             {"reason", nameOf(each.reason)},
                             {"note", each.note},
                             {"action", each.action},
                             {"milliseconds", each.milliseconds},
                             {"ruling", each.isRuling},
                             {"undone", each.isUndone}});
    }
    return dumped("paralens_votes", {{"items", treeOf(votes.items)}, {"decisions", std::move(decisions)}});
}

ReviewChange readVotes(const std::filesystem::path& file) {
    return readTree(file, readTextFile(file), "paralens_votes", [](const Tree& tree) {
        ReviewChange votes{reviewItemsIn(tree.at("items"))};
        votes.decisions.reserve(tree.at("decisions").size());
        for (const Tree& each : tree.at("decisions")) {
            votes.decisions.push_back(
                {each.at("id"), each.at("item"), each.at("reviewer"),
                 reviewValueNamed(each.at("verdict"), Verdict::Skip),
                 reviewValueNamed(each.at("reason"), Reason::Relabelled), each.at("note"), each.at("action"),
                 std::clamp<std::int64_t>(each.at("milliseconds").get<std::int64_t>(), 0, kMaxMilliseconds),
                 each.at("ruling"), each.at("undone")});
        }
        return votes;
    });
}

} // namespace paralens
