#include "domain/error.h"
#include "files/files.h"
#include "neural/safetensors.h"
#include "workflows/models/live_model.h"

#include <chrono>
#include <fstream>
#include <iostream>

namespace {

using namespace paralens;

constexpr std::size_t kWordings = 9;
constexpr const char* kUsage =
    "Usage: paralens-scoring DEVICE PROJECT OUTPUT [TEXTS]\n"
    "Writes the features of an indexed project, by video name, to the safetensors file OUTPUT.\n"
    "With TEXTS, one a line, it scores them nine at a time on the first video, prints the seconds that all\n"
    "but the first nine took, and writes their embeddings too.\n";

double secondsToScore(Workspace& workspace, std::span<const std::string> texts, Progress& progress) {
    ModelLoader loader(workspace, progress);
    const auto model = loader.load(ModelRoster(workspace.project()).resolve({}));
    const Video video = workspace.project().videos().at(0);
    model->ground(video, texts.first(kWordings));
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t first = kWordings; first + kWordings <= texts.size(); first += kWordings) {
        model->ground(video, texts.subspan(first, kWordings));
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void run(const std::vector<std::string>& arguments) {
    Engine engine(chooseCompute(arguments[0] == "cuda" ? Device::Cuda : Device::Cpu), ModelLibrary());
    Workspace workspace(engine, arguments[1]);
    Progress progress({}, Priority::Interactive);
    ModelFactory factory(workspace, {}, progress);
    NamedMatrices matrices;
    for (const Video& video : workspace.project().videos()) {
        matrices[video.name()] = factory.featuresOf({&video, 1}).front()->frames;
    }
    if (arguments.size() == 4) {
        std::vector<std::string> texts;
        std::ifstream file(arguments[3]);
        for (std::string line; std::getline(file, line);) {
            texts.push_back(line);
        }
        if (texts.size() < 2 * kWordings) {
            throw Error(arguments[3], "it holds fewer than 18 texts");
        }
        std::cout << secondsToScore(workspace, texts, progress) << '\n';
        matrices["texts"] = factory.embed(texts);
    }
    writeAtomically(std::filesystem::absolute(arguments[2]), serializeMatrices(matrices));
}

} // namespace

int main(int argc, char** argv) {
    try {
        if (argc != 4 && argc != 5) {
            std::cerr << kUsage;
            return 2;
        }
        run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
