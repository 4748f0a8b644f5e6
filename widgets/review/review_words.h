#pragma once

#include "domain/query.h"
#include "review/critic.h"
#include "review/queue.h"

#include <QColor>
#include <QCoreApplication>

namespace paralens {

/// What the window calls the things of review.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(paralens::ReviewWords)

public:
    static QString of(ItemKind kind);
    static QString of(Reason reason);
    static QString of(Queue queue);
    static QString of(Critic critic);
    static QString of(Station station);
    /// "rejected: true of the clip", with its note.
    static QString of(const Decision& decision);
    /// Yes always accepts.
    static QString questionOn(const ReviewItem& item, const Query& query);

    static QString markOf(Station station);
    static QColor colourOf(Station station);
    static QColor colourOf(ItemKind kind);

    static QString number(std::size_t count);
};

} // namespace paralens
