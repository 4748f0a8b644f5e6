#include "language/attributes/clustering.h"

#include "domain/random.h"

#include <algorithm>
#include <cmath>

namespace paralens {
namespace {

using Direction = std::vector<float>;

void addScaled(std::span<float> sum, std::span<const float> row, double scale) {
    std::ranges::transform(sum, row, sum.begin(),
                           [scale](float total, float value) { return total + scale * value; });
}

Direction normalized(const Direction& direction) {
    Direction unit(direction.size());
    addScaled(unit, direction, 1 / std::max(1e-12, std::sqrt(dot(direction, direction))));
    return unit;
}

int nearestCentre(std::span<const float> row, const std::vector<Direction>& centres) {
    const auto nearest =
        std::ranges::max_element(centres, {}, [row](const Direction& centre) { return dot(row, centre); });
    return static_cast<int>(nearest - centres.begin());
}

std::vector<Direction> farApartRows(const Matrix& rows, std::size_t count) {
    std::vector<Direction> centres;
    std::vector<double> closeness(rows.rows(), -1);
    while (centres.size() < std::min(count, rows.rows())) {
        const auto farthest = rows.row(std::ranges::min_element(closeness) - closeness.begin());
        centres.emplace_back(farthest.begin(), farthest.end());
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            closeness[row] = std::max(closeness[row], dot(rows.row(row), farthest));
        }
    }
    return centres;
}

} // namespace

std::vector<int> clusterRows(const Matrix& rows, std::size_t clusters) {
    std::vector<Direction> centres = farApartRows(rows, clusters);
    std::vector<int> labels(rows.rows());
    for (int round = 0; round < 20; ++round) {
        std::vector sums(centres.size(), Direction(rows.columns));
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            labels[row] = nearestCentre(rows.row(row), centres);
            addScaled(sums[labels[row]], rows.row(row), 1);
        }
        std::ranges::transform(sums, centres.begin(), normalized);
    }
    std::map<int, int> renumbered;
    for (int& label : labels) {
        label = renumbered.emplace(label, renumbered.size()).first->second;
    }
    return labels;
}

Matrix compacted(const Matrix& rows) {
    std::vector<Direction> basis;
    Matrix coordinates;
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        Direction rest(rows.row(row).begin(), rows.row(row).end());
        Direction place(rows.rows());
        for (std::size_t axis = 0; axis < basis.size(); ++axis) {
            place[axis] = static_cast<float>(dot(rest, basis[axis]));
            addScaled(rest, basis[axis], -place[axis]);
        }
        if (const double length = std::sqrt(dot(rest, rest)); length > 1e-4) {
            place[basis.size()] = static_cast<float>(length);
            basis.push_back(normalized(rest));
        }
        coordinates.append(place);
    }
    return coordinates;
}

std::vector<std::array<double, 2>> projectToPlane(const Matrix& rows) {
    Direction mean(rows.columns);
    std::vector<Direction> centred;
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        addScaled(mean, rows.row(row), 1 / static_cast<double>(rows.rows()));
        centred.emplace_back(rows.row(row).begin(), rows.row(row).end());
    }
    for (Direction& row : centred) {
        addScaled(row, mean, -1);
    }
    std::vector<std::array<double, 2>> places(rows.rows());
    Random random(0);
    for (std::size_t axis = 0; axis < 2; ++axis) {
        Direction direction(rows.columns);
        std::ranges::generate(direction, [&] { return random.uniform() - 0.5; });
        for (int round = 0; round < 50; ++round) {
            Direction next(rows.columns);
            for (const Direction& row : centred) {
                addScaled(next, row, dot(row, direction));
            }
            direction = normalized(next);
        }
        for (std::size_t row = 0; row < centred.size(); ++row) {
            places[row][axis] = dot(centred[row], direction);
            addScaled(centred[row], direction, -places[row][axis]);
        }
    }
    return places;
}

} // namespace paralens
