#include "support/scenes.h"

#include "domain/text.h"

#include <array>

namespace paralens::test {

Scenes::Scenes(const Sandbox& box, const std::string& name, int firstVal, bool altersTest) {
    constexpr int kVideos = 40;
    constexpr int kSeconds = 8;
    constexpr int kWidth = 4;
    constexpr std::array kActions{"a woman opens the door", "a man washes a cup", "a child throws a pillow"};
    std::string header;
    std::vector<float> values;
    std::string table = "video,start,end,split,text\n";
    for (int video = 0; video < kVideos; ++video) {
        const bool isAltered = altersTest && video >= 30;
        const std::array shown{video % 3, (video + 1 + video / 3 % 2) % 3};
        const int change = (isAltered ? 3 : 2) + video % 4;
        const std::size_t firstByte = values.size() * sizeof(float);
        for (int second = 0; second < kSeconds; ++second) {
            std::array<float, kWidth> frame{0, 0, 0, static_cast<float>(video) / 100};
            frame[shown[second < change ? 0 : 1]] = 1;
            values.insert(values.end(), frame.begin(), frame.end());
        }
        header +=
            concat(video == 0 ? '{' : ',', "\"clip", video, R"(":{"dtype":"F32","shape":[)", kSeconds, ',',
                   kWidth, R"(],"data_offsets":[)", firstByte, ',', values.size() * sizeof(float), "]}");
        for (const int part : {0, 1}) {
            table += concat("clip", video, ',', part * change, ',', part == 0 ? change : kSeconds, ',',
                            video >= 30         ? "test"
                            : video >= firstVal ? "val"
                                                : "train",
                            ',', kActions[shown[part]], isAltered ? " at night\n" : "\n");
        }
    }
    header += '}';
    const std::uint64_t headerBytes = header.size();
    features = box.write(
        name + ".safetensors",
        std::string(reinterpret_cast<const char*>(&headerBytes), sizeof headerBytes) + header +
            std::string(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)));
    queries = box.write(name + ".csv", table);
}

} // namespace paralens::test
