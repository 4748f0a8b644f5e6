#include "reference/inputs.h"

#include "domain/error.h"

#include <fstream>

namespace paralens::test {

std::filesystem::path tinyCheckpoint(const std::string& family) {
    return std::filesystem::path(PARALENS_REFERENCE_DIR) / "tiny" / family;
}

nlohmann::json expectationsFor(const std::filesystem::path& folder) {
    const std::string name = (folder / "").parent_path().filename().string();
    for (const auto& path : {folder / "expected.json",
                             std::filesystem::path(PARALENS_REFERENCE_DIR) / "real" / (name + ".json")}) {
        if (std::ifstream file(path); file) {
            return nlohmann::json::parse(file);
        }
    }
    throw Error(folder.string(), "no outputs are recorded for it", "Run make_reference.py real on it");
}

Picture patternPicture(int width, int height) {
    const int stride = width * 3 + 7;
    Picture picture{width, height, stride,
                    std::vector<std::uint8_t>(static_cast<std::size_t>(stride) * height)};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            for (int channel = 0; channel < 3; ++channel) {
                picture.rgb[picture.offsetOf(x, y) + channel] =
                    (x * (channel + 1) + y * (3 - channel) + 90 * ((x / 23 + y / 17) % 2)) % 256;
            }
        }
    }
    return picture;
}

} // namespace paralens::test
