#include "formats/review_package.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/detail/text_file.h"

#include <zip.h>
#include <nlohmann/json.hpp>

namespace paralens {
namespace {

using Tree = nlohmann::json;
using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

constexpr int kReviewFormat = 1;
constexpr const char* kManifestName = "review.json";
constexpr std::uint64_t kMaxEntryBytes = 1ULL << 30;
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
        const Tree tree = Tree::parse(text);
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

Archive openedPackage(const std::filesystem::path& file) {
    Archive archive(zip_open(file.string().c_str(), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        throw Error(file.string(), "it cannot be opened as a review package", "Ask for it again");
    }
    return archive;
}

std::string entryBytes(const std::filesystem::path& file, zip_t* archive, const std::string& name) {
    zip_stat_t status{};
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen(archive, name.c_str(), 0),
                                                                   zip_fclose);
    if (entry && zip_stat(archive, name.c_str(), 0, &status) == 0 && status.size <= kMaxEntryBytes) {
        // Asking for one byte more reaches the end, where the checksum is tested.
        std::string bytes(status.size + 1, '\0');
        if (std::cmp_equal(zip_fread(entry.get(), bytes.data(), bytes.size()), status.size) &&
            zip_fread(entry.get(), &bytes.back(), 1) == 0) {
            bytes.pop_back();
            return bytes;
        }
    }
    throw Error(file.string(), name + " in it is missing, damaged or larger than 1 GiB", "Ask for it again");
}

std::set<int> clipsOf(const ReviewPackage& package) {
    std::set<int> clips;
    for (const ReviewPackage::Case& each : package.cases) {
        clips.insert(each.clip);
    }
    clips.erase(0);
    return clips;
}

} // namespace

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
    const std::string manifest = describedInJson(package);
    Archive archive(zip_open(file.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
    const auto check = [&](bool succeeded) {
        if (!succeeded) {
            throw Error(file.string(),
                        concat("it cannot be written (",
                               archive ? zip_strerror(archive.get()) : "it does not open", ")"));
        }
    };
    const auto add = [&](const std::string& name, zip_source_t* source, int compression) {
        const zip_int64_t index =
            source != nullptr ? zip_file_add(archive.get(), name.c_str(), source, 0) : -1;
        if (index < 0) {
            zip_source_free(source);
        }
        check(index >= 0 && zip_set_file_compression(archive.get(), index, compression, 0) == 0);
    };
    check(archive != nullptr);
    add(kManifestName, zip_source_buffer(archive.get(), manifest.data(), manifest.size(), 0), ZIP_CM_DEFLATE);
    for (const int clip : clipsOf(package)) {
        add(clipName(clip),
            zip_source_file(archive.get(), (clipsRoot / clipName(clip)).string().c_str(), 0, -1),
            ZIP_CM_STORE);
    }
    check(zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // closing has freed it
}

ReviewPackage readPackage(const std::filesystem::path& file) {
    const std::string manifest = entryBytes(file, openedPackage(file).get(), kManifestName);
    return readTree(file, manifest, "paralens_review", [](const Tree& tree) {
        ReviewPackage package{
            tree.at("reviewer"), tree.at("guidelines"), {}, reviewItemsIn(tree.at("items"))};
        std::set<std::string> ids;
        for (const Tree& each : tree.at("queries")) {
            const Query query{.id = each.at("id"),
                              .text = each.at("text"),
                              .options = each.at("options").get<std::vector<std::string>>(),
                              .answer = each.at("answer")};
            if (query.id.empty() || query.answer >= std::ssize(query.options) ||
                each.at("clip").get<int>() < 0) {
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

void readClips(const std::filesystem::path& file, const ReviewPackage& package,
               const std::function<void(int clip, std::string_view bytes)>& take) {
    const Archive archive = openedPackage(file);
    // Video hardly compresses, so whatever swells far beyond the archive is not video.
    std::uintmax_t room = 20 * std::filesystem::file_size(file);
    for (const int clip : clipsOf(package)) {
        const std::string bytes = entryBytes(file, archive.get(), clipName(clip));
        if (bytes.size() > room) {
            throw Error(file.string(), "its clips unpack to far more than its size", "Ask for it again");
        }
        room -= bytes.size();
        take(clip, bytes);
    }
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
