#include "support/sandbox.h"

#include "domain/random.h"
#include "support/clips.h"
#include "support/real_models.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace paralens::test {

Sandbox::Sandbox() {
    qputenv("PARALENS_MODELS", modelsFolder().c_str());
    qputenv("HF_HUB_OFFLINE", "1");
    qputenv("HOME", folder("home").c_str());
    for (const char* name :
         {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "HF_HOME", "HF_HUB_CACHE", "HF_TOKEN"}) {
        qunsetenv(name);
    }
}

std::filesystem::path Sandbox::operator/(const std::string& name) const {
    return std::filesystem::canonical(m_folder.path().toStdString()) / name;
}

std::filesystem::path Sandbox::folder(const std::string& name) const {
    std::filesystem::create_directories(*this / name);
    return *this / name;
}

std::filesystem::path Sandbox::write(const std::string& name, const std::string& content) const {
    std::filesystem::create_directories((*this / name).parent_path());
    std::ofstream(*this / name, std::ios::binary) << content;
    // packaging/fuzz.sh starts from what the tests write.
    if (const QString seeds = qEnvironmentVariable("PARALENS_KEEP_INPUTS");
        !seeds.isEmpty() && content.size() < 4000) {
        std::ofstream(seeds.toStdString() + '/' + std::to_string(stableHash(content)), std::ios::binary)
            << content;
    }
    return *this / name;
}

void Sandbox::makeColourDataset() const {
    makeColourClip(folder("videos"), "first.mp4", {{"blue", 4}, {"red", 2}, {"blue", 4}});
    makeColourClip(folder("videos"), "second.mp4", {{"green", 3}, {"black", 5}});
    makeColourClip(folder("videos"), "third.mp4", {{"white", 4}, {"yellow", 3}});
    write("queries.csv",
          "video,start,end,split,text\n"
          "second,0,3,train,a green wall\n"
          "third,4,7,train,a yellow wall\n"
          "first,4,6,test,a red screen\n");
}

bool hasDefaultModels() {
    constexpr std::array names{"siglip-base-patch16-224", "all-MiniLM-L6-v2", "nli-MiniLM2-L6-H768",
                               "SmolLM2-135M-Instruct"};
    return std::ranges::all_of(
        names, [](const char* name) { return exists(modelsFolder() / name / "model.safetensors"); });
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

} // namespace paralens::test
