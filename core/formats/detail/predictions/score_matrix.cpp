#include "formats/detail/predictions/score_matrix.h"

#include "formats/detail/arrays/array_file.h"
#include "formats/detail/cells.h"
#include "formats/detail/row_problem.h"

#include <algorithm>
#include <set>

namespace paralens {
namespace {

Matrix scoresAmong(const std::vector<StoredArray>& arrays) {
    std::vector<const StoredArray*> all;
    std::vector<const StoredArray*> matrices;
    for (const StoredArray& array : arrays) {
        all.push_back(&array);
        if (array.numbers && squeezed(array.shape).size() == 2) {
            matrices.push_back(&array);
        }
    }
    const auto isNamed = [](const StoredArray* array) {
        static const std::set<std::string> names{"scores", "sims", "similarity", "simmatrix", "t2v"};
        return names.contains(headingKey(array->name));
    };
    if (std::ranges::any_of(matrices, isNamed)) {
        std::erase_if(matrices, std::not_fn(isNamed));
    }
    if (all.size() == 1 && !all.front()->refusal.empty()) {
        throw RowProblem(all.front()->describe() + ' ' + all.front()->refusal);
    }
    if (matrices.empty()) {
        throw RowProblem("it holds no matrix of texts by videos" +
                         (all.empty() ? "" : ", only " + describeAll(all)));
    }
    if (matrices.size() > 1) {
        throw RowProblem("the scores could be any of " + describeAll(matrices) +
                         "; name one of them \"scores\"");
    }
    Matrix scores = matrixOf(*matrices.front());
    if (scores.values.empty()) {
        throw RowProblem(matrices.front()->describe() + " is empty");
    }
    return scores;
}

} // namespace

Matrix readScoreMatrix(const std::filesystem::path& path) {
    Matrix scores;
    try {
        visitArrays(path,
                    [&scores](const std::vector<StoredArray>& arrays) { scores = scoresAmong(arrays); });
    } catch (const RowProblem& problem) {
        throw Error(path.string(), problem.what());
    }
    return scores;
}

} // namespace paralens
