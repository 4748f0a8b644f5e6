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
        QuotedRow{"R1@0.5", "2D-TAN", "Table 4, Charades-STA", 39.81, 20.18},
        QuotedRow{"R1@0.5", "2D-TAN, full", "Table 4, Charades-STA", 40.27, 23.99},
        QuotedRow{"R1@0.5", "BM-DETR", "Table 4, Charades-STA", 54.42, 28.10},
        QuotedRow{"R1@0.5", "BM-DETR, full", "Table 4, Charades-STA", 56.20, 35.75},
        QuotedRow{"R1@0.5", "WSTAN", "Table 4, Charades-STA", 29.35, 8.15},
        QuotedRow{"R1@0.5", "WSTAN, full", "Table 4, Charades-STA", 30.24, 10.77},
        QuotedRow{"R1@0.5", "CNM", "Table 4, Charades-STA", 35.15, 14.34},
        QuotedRow{"R1@0.5", "CNM, full", "Table 4, Charades-STA", 35.72, 16.83},
        QuotedRow{"t2v/R1", "X-Pool", "Table 1, MSR-VTT", 46.9, 40.1},
        QuotedRow{"t2v/R1", "X-Pool, full", "Table 1, MSR-VTT", 47.8, 45.9},
        QuotedRow{"t2v/R1", "T-MASS", "Table 1, MSR-VTT", 50.2, 42.1},
        QuotedRow{"t2v/R1", "T-MASS, full", "Table 1, MSR-VTT", 52.3, 51.4},
        QuotedRow{"accuracy", "Just Ask", "NExT-QA, causal questions", 49.6, 40.1},
        QuotedRow{"accuracy", "Just Ask, full", "NExT-QA, causal questions", 52.9, 49.3},
        QuotedRow{"accuracy", "MIST", "NExT-QA, causal questions", 54.6, 48.2},
        QuotedRow{"accuracy", "MIST, full", "NExT-QA, causal questions", 56.9, 55.4},
    };
    return rows;
}

} // namespace paralens
