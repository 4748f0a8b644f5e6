#include "workflows/evaluation/results.h"

#include "files/files.h"
#include "reports/figure.h"
#include "reports/table_formats.h"

namespace paralens {

std::vector<std::filesystem::path> writeResults(const std::filesystem::path& folder,
                                                const RobustnessTable& table, const Manifest* manifest) {
    std::vector<std::filesystem::path> files;
    const auto write = [&](const char* name, const std::string& bytes) {
        writeOwnFile(files.emplace_back(folder / name), bytes);
    };
    write("table.csv", tableAsCsv(table));
    write("table.tex", tableAsLatex(table));
    write("table.json", tableAsJson(table));
    write("figure.svg", robustnessFigure(table, FigureFormat::Svg));
    write("figure.pdf", robustnessFigure(table, FigureFormat::Pdf));
    if (manifest != nullptr) {
        write("manifest.json", serializeManifest(*manifest, folder));
    }
    return files;
}

} // namespace paralens
