#include "fuzz/readers.h"

#include "demo/detail/case_html.h"
#include "demo/detail/demo_json.h"
#include "demo/tour.h"
#include "domain/error.h"
#include "domain/json.h"
#include "external/detail/protocol.h"
#include "external/loss_log.h"
#include "formats/feature_file.h"
#include "formats/file_role.h"
#include "formats/prediction_file.h"
#include "formats/query_file.h"
#include "formats/query_writer.h"
#include "formats/review_sheet.h"
#include "formats/variant_file.h"
#include "formats/zip_archive.h"
#include "language/generators/reply.h"
#include "language/rewriter.h"
#include "net/chat_reply.h"
#include "neural/safetensors.h"
#include "reports/html_table.h"
#include "tokenizers/tokenizer.h"
#include "unit/language/fake_networks.h"
#include "workflows/evaluation/manifest.h"
#include "workflows/jobs/encoding.h"
#include "workflows/jobs/soundness.h"
#include "workflows/training/experiment.h"

#include <fstream>

namespace paralens::test {
namespace {

using Path = std::filesystem::path;

Path put(const Path& file, const std::string& bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

/// Runs all, and throws if none takes the file.
void tryEach(std::initializer_list<std::function<void()>> readers) {
    bool isTaken = false;
    for (const auto& read : readers) {
        try {
            read();
            isTaken = true;
        } catch (const Error&) {
            continue;
        }
    }
    if (!isTaken) {
        throw Error("The file", "no reader takes it");
    }
}

void readAndWriteQueries(const Path& file) {
    const QueryFile read = readQueryFile(file);
    std::vector<RowToWrite> rows;
    for (const QueryRow& row : read.rows) {
        if (row.problem.empty()) {
            rows.push_back({row.query, row.record});
            rows.push_back({row.query, row.record, 10'000'000'000 + std::ssize(rows)});
        }
    }
    if (!rows.empty()) {
        writeQueries(read.format, read.layout, rows);
    }
}

void showDemo(const Path& file, const std::string& bytes) {
    const Demo demo = demoFromJson(bytes, file);
    for (const DemoCase& each : demo.cases) {
        caseHtml(each, {});
    }
    if (demo.table) {
        tableAsHtml(*demo.table);
    }
}

void readWorkersLine(const std::string& bytes) {
    const protocol::Message message = parseJsonOrDiscard(bytes);
    const auto hearing = [](const std::function<void()>& read) {
        return [read] {
            try {
                read();
            } catch (const protocol::Breach& breach) {
                throw Error("The worker", breach.what());
            }
        };
    };
    tryEach({hearing([&] { protocol::readGreeting(message); }),
             hearing([&] { protocol::readEmbeddings(message, 1, 0); }),
             hearing([&] { protocol::readSpans(message, 1); }),
             hearing([&] { protocol::readLogits(message, 1); })});
}

/// Each kind of JSON record is told by a key of its own.
void readRecord(const Path& file, const std::string& bytes) {
    const Path folder = file.parent_path();
    const auto has = [&](const char* key) { return bytes.find(key) != std::string::npos; };
    if (has("paralens_review")) {
        writeZip(folder / "package", {"review.json", bytes}, {});
        reviewSheet(readPackage(folder / "package"));
    } else if (has("paralens_votes")) {
        votesInJson(readVotes(file));
    } else if (has("paralens_demo")) {
        showDemo(file, bytes);
    } else if (has("paralens_tours")) {
        loadTours(put(folder / "tours.json", bytes).parent_path());
    } else if (has("paralens_manifest")) {
        readManifest(file);
    } else if (has("recipes")) {
        readExperiment(file, 0);
    } else if (has("losses")) {
        readLossLog(file);
    } else if (has("vocab")) {
        loadTokenizer(put(folder / "tokenizer.json", bytes).parent_path())->wrapped("A naïve dog's 犬", 8);
    } else if (has("choices")) {
        readChatError(bytes);
        answerIn(readChatReply(bytes).value_or(ChatReply()).text);
    } else {
        readWorkersLine(bytes);
    }
}

void readJobOrParcel(const std::string& bytes) {
    const auto decoding = [&](auto& content) {
        try {
            decode(bytes, content);
        } catch (const std::invalid_argument&) {
            throw Error("The file", "it is damaged");
        }
    };
    Job job;
    Parcel parcel;
    tryEach({[&] {
                 decoding(job);
                 if (isSound(job)) {
                     std::ranges::for_each(job.parts, describePart);
                 }
             },
             [&] {
                 decoding(parcel);
                 isSound(parcel, Job());
             }});
}

/// A sentence, or "question|answer".
void rewriteSentence(const std::string& bytes) {
    FakeNetworks fake;
    const std::string text = simplified(bytes.substr(0, kMaxQueryBytes));
    const std::size_t bar = text.find('|');
    rewrite({text.substr(0, bar), bar == std::string::npos ? "" : text.substr(bar + 1)}, fake.networks(),
            {.preset = "grammar"});
}

constexpr std::array kFuzzTargets{
    FuzzTarget{"queries",
               [](const Path& file, const std::string&) {
                   tryEach({[&] { readAndWriteQueries(file); }, [&] { previewTable(file); }});
               }},
    FuzzTarget{"results",
               [](const Path& file, const std::string&) {
                   roleOf(file);
                   tryEach({[&] { readPredictionFile(file); }, [&] { readVariantFile(file); },
                            [&] { readReviewSheet(file); }});
               }},
    FuzzTarget{"arrays",
               [](const Path& file, const std::string&) {
                   tryEach({[&] { readFeatureFile(file, [](const FeatureEntry&) {}); },
                            [&] { readPredictionFile(file); }, [&] { readMatrices(file); }});
               }},
    FuzzTarget{"records", readRecord},
    FuzzTarget{"jobs", [](const Path&, const std::string& bytes) { readJobOrParcel(bytes); }},
    FuzzTarget{"sentences", [](const Path&, const std::string& bytes) { rewriteSentence(bytes); }},
};

} // namespace

bool FuzzTarget::accepts(const std::string& bytes, const Path& folder) const {
    try {
        read(put(folder / "input", bytes), bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::span<const FuzzTarget> fuzzTargets() {
    return kFuzzTargets;
}

} // namespace paralens::test
