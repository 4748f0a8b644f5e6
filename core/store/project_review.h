#pragma once

#include "review/decision.h"
#include "review/item.h"
#include "store/project.h"

namespace paralens {

/// The part of a project that holds review. Each write is on disk when it returns.
class ProjectReview {
public:
    /// In the order in which they were added. With a query's id, only its own.
    static std::vector<ReviewItem> items(const Project& project, const std::string& queryId = {});
    static std::vector<Decision> decisions(const Project& project, const std::string& queryId = {});

    /// An item that is there already only takes the critics' verdict, if it had none. A decision that is
    /// there already can only become undone.
    static void save(Project& project, std::span<const ReviewItem> items,
                     std::span<const Decision> decisions);

    /// Empty until it is set.
    static std::string setting(const Project& project, const std::string& name);
    static void setSetting(Project& project, const std::string& name, const std::string& value);
};

} // namespace paralens
