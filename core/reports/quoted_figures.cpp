#include "reports/quoted_figures.h"

#include <array>

namespace paralens {

std::span<const QuotedRow> quotedRows() {
    static constexpr std::array rows{
        QuotedRow{"R1@0.5", "MMN", "Table 4, Charades-STA", 47.31, 25.33},
        QuotedRow{"R1@0.5", "MMN, full", "Table 4, Charades-STA", 49.07, 26.87},
        QuotedRow{"R1@0.5", "G2L", "Table 4, Charades-STA", 47.91, 26.54},
        QuotedRow{"R1@0.5", "G2L, full", "Table 4, Charades-STA", 55.77, 34.85},
        QuotedRow{"R1@0.5", "G2L, no-augmentation", "Table 5, Charades-STA", 0, 28.51},
        QuotedRow{"R1@0.5", "G2L, no-attributes", "Table 5, Charades-STA", 0, 30.88},
        QuotedRow{"R1@0.5", "G2L, no-bridging", "Table 5, Charades-STA", 0, 32.50},
        QuotedRow{"t2v/R1", "X-Pool", "Table 1, MSR-VTT", 46.9, 40.1},
        QuotedRow{"t2v/R1", "X-Pool, full", "Table 1, MSR-VTT", 47.8, 45.9},
        QuotedRow{"accuracy", "Just Ask", "NExT-QA, causal questions", 49.6, 40.1},
        QuotedRow{"accuracy", "Just Ask, full", "NExT-QA, causal questions", 52.9, 49.3},
    };
    return rows;
}

} // namespace paralens
