#pragma once

#include "review/queue.h"
#include "widgets/state/job_runner.h"
#include "workflows/review/review_state.h"

#include <QTimer>

namespace paralens {

class Workspace;

/// One reviewer at work on a project or a package. Its ledger changes only after the disk has.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    struct Place {
        Queue queue = Queue::Main;
        std::int64_t itemId = 0;
    };

    explicit ReviewSession(QObject* parent = nullptr);
    ~ReviewSession() override;

    void open(std::shared_ptr<Workspace> workspace);
    void openPackage(const std::filesystem::path& file);
    void reload();

    bool isLoaded() const { return m_project != nullptr; }
    bool isSaving() const { return m_saving > 0; }
    bool isIdle() const { return !m_writes.isBusy() && !m_errands.isBusy() && !m_critics.isBusy(); }
    const std::shared_ptr<Project>& project() const { return m_project; }
    /// Null for a package, which has no models.
    const std::shared_ptr<Workspace>& workspace() const { return m_workspace; }
    const ReviewState& state() const { return *m_state; }
    const Ledger& ledger() const { return m_state->ledger; }
    const QueueTally& tally() const { return m_tally; }
    JobRunner& errands() { return m_errands; }

    /// Empty until it is set.
    const std::string& reviewer() const { return m_reviewer; }
    void setReviewer(const std::string& name);
    /// Where this reviewer stopped, if they have been here.
    std::optional<Place> placeOf(const std::string& name) const;
    void setPlace(const Place& place);
    void setGuidelines(const std::string& text);

    /// Stores the change, applies it, and only then calls `then`. New texts go on to the critics.
    void record(ReviewChange change, std::function<void()> then);

Q_SIGNALS:
    /// The ledger or the reviewer is another.
    void reset();
    void changed(const std::vector<std::int64_t>& itemIds);
    void judged(const std::vector<paralens::ReviewItem>& items);
    void informed(const QString& message);
    void failed(const QString& message);

private:
    void load(const std::shared_ptr<Project>& project, const JobRunner::Deliver& deliver);
    void apply(ReviewChange change);
    void recount();
    void runCritics();
    void writeSetting(
        const std::string& name, const std::string& value, const std::function<void()>& then = [] {});
    void savePlace();

    std::shared_ptr<Workspace> m_workspace;
    std::shared_ptr<Project> m_project;
    std::shared_ptr<ReviewState> m_state = std::make_shared<ReviewState>();
    std::string m_reviewer;
    QueueTally m_tally;
    int m_saving = 0;
    std::pair<std::string, std::string> m_placeSetting;
    QTimer m_placeTimer;
    JobRunner m_writes{Priority::Interactive};
    JobRunner m_critics{Priority::Interactive};
    JobRunner m_errands{Priority::Background};
};

} // namespace paralens
