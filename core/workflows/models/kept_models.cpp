#include "workflows/models/kept_models.h"

#include "workflows/models/model_factory.h"

namespace paralens {

std::shared_ptr<BaseModel> KeptModels::trained(ModelFactory& factory, const Run& run) {
    constexpr std::size_t kMostKept = 4;
    const std::string key = run.checkpoint + ' ' + run.settings + ' ' + factory.blankRun().encoder;
    if (const auto found = std::ranges::find(m_entries, key, &Entry::key); found != m_entries.end()) {
        m_entries.splice(m_entries.begin(), m_entries, found);
    } else {
        const auto current = std::make_shared<ModelFactory*>(&factory);
        const auto embed = [current](std::span<const std::string> texts) { return (*current)->embed(texts); };
        m_entries.push_front({key, current, factory.trained(run, embed)});
        m_entries.resize(std::min(m_entries.size(), kMostKept));
    }
    *m_entries.front().factory = &factory;
    return m_entries.front().model;
}

} // namespace paralens
