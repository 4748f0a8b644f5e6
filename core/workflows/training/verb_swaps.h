#pragma once

#include "workflows/training/training_data.h"

namespace paralens {

/// Gives each item that has its variants up to two negatives: its anchor, with the verb of another training
/// query that ends alike. Their words are all true of some video, so none gives the label away.
void setVerbSwaps(std::span<const Query> queries, std::span<TrainingItem> items);

} // namespace paralens
