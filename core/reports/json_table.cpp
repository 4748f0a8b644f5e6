#include "reports/table_formats.h"

#include "domain/json.h"

namespace paralens {
namespace {

using Json = nlohmann::ordered_json;

Json asJson(const Estimate& estimate) {
    const auto& interval = estimate.interval;
    return {{"value", estimate.value},
            {"interval", interval ? Json{interval->low, interval->high} : Json()},
            {"n", estimate.count}};
}

Json asJson(const Difference& difference) {
    Json json{{"condition", nameOf(difference.condition)}, {"metric", difference.metric}};
    json.update(asJson(difference.estimate));
    json.update({{"p", difference.p ? Json(*difference.p) : Json()},
                 {"verdict", nameOf(difference.verdict)},
                 {"fixed", difference.fixed},
                 {"broken", difference.broken},
                 {"primary", difference.isPrimary}});
    return json;
}

Json asJson(const RobustnessRow& row) {
    Json cells = Json::object();
    for (const auto& [condition, estimates] : row.cells) {
        for (const auto& [metric, estimate] : estimates) {
            cells[std::string(nameOf(condition))][metric] = asJson(estimate);
        }
    }
    Json json{{"name", row.name},
              {"blind", row.isBlind},
              {"seeds", row.seeds},
              {"missing", row.missing},
              {"cells", cells}};
    for (const Difference& difference : row.differences) {
        json["differences"].push_back(asJson(difference));
    }
    return json;
}

Json asJson(const Slice& slice) {
    Json byRow = Json::array();
    for (const std::optional<Estimate>& estimate : slice.byRow) {
        byRow.push_back(estimate ? asJson(*estimate) : Json());
    }
    return {{"family", slice.family},
            {"name", slice.name},
            {"condition", nameOf(slice.condition)},
            {"metric", slice.metric},
            {"by_row", byRow},
            {"difference", slice.difference ? asJson(*slice.difference) : Json()}};
}

template <class Item>
Json asJson(const std::vector<Item>& items) {
    Json list = Json::array();
    for (const Item& item : items) {
        list.push_back(asJson(item));
    }
    return list;
}

} // namespace

std::string tableAsJson(const RobustnessTable& table) {
    Json columns = Json::object();
    for (const auto& [condition, metrics] : table.metrics) {
        columns[std::string(nameOf(condition))] = metrics;
    }
    const Json json{{"title", table.title},
                    {"conventions", table.conventions},
                    {"primary_metric", table.primaryMetric},
                    {"queries", table.queries},
                    {"videos", table.videos},
                    {"queries_with_rewrites", table.queriesWithRewrites},
                    {"queries_with_negatives", table.queriesWithNegatives},
                    {"columns", columns},
                    {"rows", asJson(table.rows)},
                    {"differences", asJson(table.differences)},
                    {"slices", asJson(table.slices)},
                    {"notes", table.notes}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace paralens
