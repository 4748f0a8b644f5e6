#include "workflows/jobs/shard.h"

#include "domain/text.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace paralens {
namespace {

class ShardRunner {
public:
    ShardRunner(Engine& engine, const JobFolder& folder, const JobSite& site, Progress& progress)
        : m_engine(engine), m_folder(folder), m_site(site), m_progress(progress) {}

    ShardReport run(Shard shard) {
        const std::vector<JobPart>& parts = m_folder.job().parts;
        [[maybe_unused]] const PartRunner failsOnceForAll(m_engine, m_folder, m_site, m_progress);
        for (std::size_t part = 0; part < parts.size(); ++part) {
            if (Shard::numberHolding(part, shard.count) != shard.number) {
                continue;
            }
            ++m_report.parts;
            try {
                m_report.wereFinished += finish(part) ? 0 : 1;
            } catch (const Cancelled&) {
                throw;
            } catch (const std::exception& error) {
                m_report.failures.push_back(
                    concat("Part ", part + 1, ", ", describePart(parts[part]), ", failed. ", error.what()));
            }
        }
        return m_report;
    }

private:
    /// False if it was finished already.
    bool finish(std::size_t part) {
        m_progress.throwIfCancelled();
        if (m_finished.contains(part) || m_folder.result(part)) {
            m_finished.insert(part);
            return false;
        }
        // Their own shards take them from the front, so from the back the least is done twice.
        const std::vector<std::size_t> needed = partsNeededBy(m_folder.job(), part);
        for (const std::size_t each : std::views::reverse(needed)) {
            m_report.forOthers += finish(each) ? 1 : 0;
        }
        m_folder.addResult(PartRunner(m_engine, m_folder, m_site, m_progress).run(part));
        m_finished.insert(part);
        return true;
    }

    Engine& m_engine;
    const JobFolder& m_folder;
    const JobSite& m_site;
    Progress& m_progress;
    std::set<std::size_t> m_finished;
    ShardReport m_report;
};

} // namespace

std::optional<Shard> Shard::named(const std::string& text) {
    static const QRegularExpression form(R"(\A(\d{1,4})/(\d{1,4})\z)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    const Shard shard{match.captured(1).toInt(), match.captured(2).toInt()};
    return shard.number >= 1 && shard.number <= shard.count && shard.count <= kMostShards
               ? std::optional(shard)
               : std::nullopt;
}

ShardReport runShard(Engine& engine, const JobFolder& folder, Shard shard, const JobSite& site,
                     Progress& progress) {
    return ShardRunner(engine, folder, site, progress).run(shard);
}

} // namespace paralens
