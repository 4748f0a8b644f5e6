#include "faults/day.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/review_package.h"
#include "neural/safetensors.h"
#include "review/review_action.h"
#include "store/detail/database.h"
#include "store/project_review.h"
#include "support/scenes.h"
#include "workflows/review/review_state.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <QCoreApplication>

namespace paralens::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> columnOf(Database& database, const std::string& sql) {
    std::vector<std::string> cells;
    database.forEach(sql.c_str(), [&](Row& row) { cells.push_back(row.text()); });
    return cells;
}

void copyProject(const fs::path& from, const fs::path& to) {
    remove_all(to);
    if (exists(from)) {
        copy(from, to, fs::copy_options::recursive);
    }
}

} // namespace

Contents contentsOf(const fs::path& project) {
    Contents contents;
    Database database(project / "project.sqlite");
    if (columnOf(database, "PRAGMA integrity_check") != Words{"ok"} ||
        !columnOf(database, "PRAGMA foreign_key_check").empty()) {
        throw Error(project.string(), "its database is damaged");
    }
    // Which embeddings are kept is of no consequence.
    for (const std::string& table : columnOf(
             database, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'text_embeddings'")) {
        const Words cells = columnOf(
            database,
            concat(R"(SELECT iif(type = 'REAL', 'round(' || name || ', 3)', 'quote("' || name || '")') )",
                   "FROM pragma_table_info('", table, "') WHERE name NOT IN ('seconds', 'milliseconds')"));
        const Words rows =
            columnOf(database, concat("SELECT json_array(", joined(cells, ", "), ") FROM ", table));
        contents[table] = {rows.begin(), rows.end()};
    }
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(project)) {
        if (file.path().extension() == ".safetensors") {
            readMatrices(file.path());
            contents[file.path().parent_path().filename().string() + '/'].insert(file.path().filename());
        }
    }
    return contents;
}

QStringList differences(const Contents& first, const Contents& second) {
    Contents both = first;
    both.insert(second.begin(), second.end());
    QStringList names;
    for (const auto& [name, rows] : both) {
        if (!first.contains(name) || !second.contains(name) || second.at(name) != rows) {
            names += QString::fromStdString(name);
        }
    }
    return names;
}

Running::Running(const Words& words, const fs::path& project, const char* fault, long moment) {
    const QString programs = QCoreApplication::applicationDirPath() + '/';
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    if (fault != nullptr) {
        // LD_PRELOAD cannot hold a path with a space.
        variables.insert("LD_LIBRARY_PATH", programs + ':' + variables.value("LD_LIBRARY_PATH", "/usr/lib"));
        variables.insert("LD_PRELOAD", "libfaulty-disk.so");
        variables.insert("PARALENS_FAULT", fault);
    }
    if (moment > 0) {
        variables.insert("PARALENS_FAULT_AT", QString::number(moment));
    }
    setProcessEnvironment(variables);
    setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
    QStringList list;
    for (const std::string& word : words) {
        list += QString::fromStdString(word == "P" ? project.string() : word);
    }
    const bool reviews = list.front() == "review";
    start(programs + (reviews ? "paralens-reviewer" : "paralens-full"), list.mid(reviews ? 1 : 0));
}

int Running::status() {
    waitForFinished(600'000);
    return exitStatus() == NormalExit && error() != FailedToStart ? exitCode() : -1;
}

Day::Day(const Sandbox& box) : m_box(box) {
    box.makeColourDataset();
    const Scenes scenes(box, "scenes");
    add("import", {"import", "P", "--videos", box / "videos", "--queries", scenes.queries, "--features",
                   scenes.features, "--stride", "1"});
    add("index", {"index", "P", "--encoder", PARALENS_TESTS_DIR "/reference/tiny/siglip"});
    add("rewrite", {"rewrite", "--project", "P", "--preset", "grammar"});
    add("train", {"train", "P", "--model", "mmn-small", "--features", "features", "--recipe", "augment",
                  "--set", "width=16,layers=1,text=frozen,epochs=1"});
    prepareReview();
    add("review", {"review", "P", "a"});
    add("merge", {"merge", "P", box / "b.plvotes", box / "c.plvotes"});
}

void Day::add(const std::string& name, Words words) {
    copyProject(m_box / "before-", m_box / ("before-" + name));
    Running running(words, m_box / "before-", "none");
    const int status = running.status();
    const QByteArray errors = running.readAllStandardError();
    if (status != 0) {
        throw Error(name, errors.toStdString());
    }
    m_jobs.push_back({name, std::move(words), contentsOf(m_box / "before-"),
                      errors.mid(errors.lastIndexOf(':') + 1).trimmed().toLong()});
}

void Day::prepareReview() const {
    Project project(m_box / "before-");
    std::vector<ReviewItem> items;
    for (const Query& query : project.queries()) {
        if (query.split == "test") {
            items.push_back({query.id, ItemKind::Positive, "we see that " + query.text, Step::Structure});
        }
    }
    ProjectReview::save(project, items, {});
    const ReviewState state = loadReview(project);
    for (const std::string reviewer : {"b", "c"}) {
        ReviewAction action(state.ledger, reviewer);
        for (const ReviewItem& item : items) {
            action.decide(item.id(), Verdict::Accept);
        }
        m_box.write(reviewer + ".plvotes", votesInJson({items, action.change().decisions}));
    }
}

const Day::Job& Day::job(const std::string& name) const {
    return *std::ranges::find(m_jobs, name, &Job::name);
}

fs::path Day::projectBefore(const std::string& name) const {
    copyProject(m_box / ("before-" + name), m_box / "project");
    return m_box / "project";
}

} // namespace paralens::test
