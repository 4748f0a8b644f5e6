#include "widgets/review/review_session.h"

#include "domain/error.h"
#include "domain/text.h"
#include "store/project_review.h"
#include "widgets/style/language.h"
#include "workflows/review/judging.h"
#include "workflows/review/unpacking.h"

#include <utility>

namespace paralens {
namespace {

std::string placeSettingOf(const std::string& reviewer) {
    return "place of " + asciiLower(simplified(reviewer));
}

} // namespace

ReviewSession::ReviewSession(QObject* parent) : QObject(parent) {
    connect(&m_writes, &JobRunner::failed, this, &ReviewSession::failed);
    connect(&m_errands, &JobRunner::failed, this, &ReviewSession::failed);
    connect(&m_critics, &JobRunner::failed, this, [this](const QString& message) {
        Q_EMIT failed(tr("The new texts are saved, but still wait for the critics. %1").arg(message));
    });
    m_placeTimer.setSingleShot(true);
    m_placeTimer.setInterval(200);
    connect(&m_placeTimer, &QTimer::timeout, this, &ReviewSession::savePlace);
}

ReviewSession::~ReviewSession() {
    if (m_placeTimer.isActive()) {
        savePlace();
    }
}

void ReviewSession::open(std::shared_ptr<Workspace> workspace) {
    m_workspace = std::move(workspace);
    m_writes.enqueue([this, project = std::shared_ptr<Project>(m_workspace, &m_workspace->project())](
                         Progress&, const JobRunner::Deliver& deliver) { load(project, deliver); });
}

void ReviewSession::openPackage(const std::filesystem::path& file) {
    m_errands.enqueue([this, file](Progress& progress, const JobRunner::Deliver& deliver) {
        load(std::make_shared<Project>(unpackForReview(file, progress)), deliver);
    });
}

void ReviewSession::reload() {
    // In turn with the writes, so that what is read lacks no decision that has been shown.
    m_writes.enqueue([this, project = m_project](Progress&, const JobRunner::Deliver& deliver) {
        load(project, deliver);
    });
}

void ReviewSession::load(const std::shared_ptr<Project>& project, const JobRunner::Deliver& deliver) {
    deliver([this, project, state = std::make_shared<ReviewState>(loadReview(*project))] {
        m_project = project;
        // Freeing a large one would stall the window.
        QThreadPool::globalInstance()->start([old = std::exchange(m_state, state)] {});
        recount();
        runCritics();
    });
}

void ReviewSession::recount() {
    m_tally = {};
    for (const Ledger::Entry& entry : ledger().entries()) {
        m_tally.add(entry, m_reviewer);
    }
    Q_EMIT reset();
}

void ReviewSession::setReviewer(const std::string& name) {
    if (const std::string spelled = ledger().spellingOf(name); spelled != m_reviewer) {
        savePlace();
        m_reviewer = spelled;
        recount();
    }
}

std::optional<ReviewSession::Place> ReviewSession::placeOf(const std::string& name) const {
    std::istringstream stored(m_placeSetting.second);
    try {
        if (placeSettingOf(name) != m_placeSetting.first) {
            stored.str(ProjectReview::setting(*m_project, placeSettingOf(name)));
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    std::size_t queue = 0;
    std::int64_t itemId = 0;
    return stored >> queue >> itemId && queue < kQueues.size() ? std::optional(Place{kQueues[queue], itemId})
                                                               : std::nullopt;
}

void ReviewSession::setPlace(const Place& place) {
    if (!m_reviewer.empty()) {
        m_placeSetting = {placeSettingOf(m_reviewer),
                          concat(static_cast<int>(place.queue), ' ', place.itemId)};
        m_placeTimer.start();
    }
}

void ReviewSession::savePlace() {
    if (!m_placeSetting.first.empty()) {
        writeSetting(m_placeSetting.first, m_placeSetting.second);
    }
}

void ReviewSession::setGuidelines(const std::string& text) {
    writeSetting(kGuidelinesSetting, text, [this, text] { m_state->guidelines = text; });
}

void ReviewSession::writeSetting(const std::string& name, const std::string& value,
                                 const std::function<void()>& then) {
    m_writes.enqueueWrite(
        [name, value, then, project = m_project](Progress&, const JobRunner::Deliver& deliver) {
            ProjectReview::setSetting(*project, name, value);
            deliver(then);
        });
}

void ReviewSession::record(ReviewChange change, std::function<void()> then) {
    ++m_saving;
    m_writes.enqueueWrite([this, then = std::move(then),
                           shared = std::make_shared<ReviewChange>(std::move(change)),
                           project = m_project](Progress&, const JobRunner::Deliver& deliver) {
        try {
            ProjectReview::save(*project, shared->items, shared->decisions);
            deliver([this, then, shared] {
                --m_saving;
                const bool hasNewTexts = !shared->items.empty();
                apply(std::move(*shared));
                then();
                if (hasNewTexts) {
                    runCritics();
                }
            });
        } catch (const std::exception& error) {
            deliver([this, message = localised(error.what())] {
                --m_saving;
                Q_EMIT failed(tr("That decision is not saved. %1").arg(message));
            });
        }
    });
}

void ReviewSession::apply(ReviewChange change) {
    std::vector<std::int64_t> ids;
    std::ranges::transform(change.items, std::back_inserter(ids), &ReviewItem::id);
    std::ranges::transform(change.decisions, std::back_inserter(ids), &Decision::itemId);
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    const auto count = [&](int times) {
        for (const std::int64_t id : ids) {
            if (const Ledger::Entry* entry = ledger().find(id)) {
                m_tally.add(*entry, m_reviewer, times);
            }
        }
    };
    count(-1);
    m_state->ledger.apply(std::move(change));
    count(1);
    Q_EMIT changed(ids);
}

void ReviewSession::runCritics() {
    std::vector<WaitingItem> waiting = m_workspace ? waitingItems(state()) : std::vector<WaitingItem>();
    if (waiting.empty()) {
        return;
    }
    m_critics.cancelAll(); // whatever it had is among these
    m_critics.enqueue([this, waiting = std::move(waiting), workspace = m_workspace](
                          Progress& progress, const JobRunner::Deliver& deliver) {
        deliver([this, items = judgeItems(*workspace, waiting, progress)] {
            apply({items});
            Q_EMIT judged(items);
        });
    });
}

} // namespace paralens
