#include "language/critics/overlap.h"

#include "domain/text.h"

#include <algorithm>
#include <numeric>

namespace paralens {
namespace {

/// As the reference implementation has it, hyphens, apostrophes and letters beyond ASCII part words too.
std::vector<std::string> rougeWords(std::string_view text) {
    std::string plain(text);
    std::ranges::replace_if(
        plain,
        [](char byte) { return byte == '-' || byte == '\'' || static_cast<unsigned char>(byte) >= 0x80; },
        ' ');
    return lowerWords(plain);
}

} // namespace

double rougeL(std::string_view a, std::string_view b) {
    const WordDiff diff = diffWords(rougeWords(a), rougeWords(b));
    const auto common = static_cast<double>(std::count(diff.added.begin(), diff.added.end(), false));
    return common > 0 ? 2 * common / static_cast<double>(diff.added.size() + diff.removed.size()) : 0;
}

std::vector<std::size_t> bestOfEachGroup(const std::vector<double>& merits,
                                         const std::function<bool(std::size_t, std::size_t)>& linked) {
    std::vector<std::size_t> best(merits.size());
    std::iota(best.begin(), best.end(), 0);
    for (std::size_t second = 0; second < best.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (best[first] != best[second] && linked(first, second)) {
                const std::size_t early = std::min(best[first], best[second]);
                const std::size_t late = std::max(best[first], best[second]);
                const bool lateWins = merits[late] > merits[early];
                std::ranges::replace(best, lateWins ? early : late, lateWins ? late : early);
            }
        }
    }
    return best;
}

} // namespace paralens
