#include "reference/benchmark.h"
#include "reference/parity.h"
#include "reference/toy_models.h"

#include <algorithm>
#include <cstdio>

namespace {

using namespace paralens;

constexpr const char* kUsage =
    "Usage: paralens-parity [--device cpu|cuda] [--precision fp32|bf16|int8] [--benchmark BATCH] [--train] "
    "[FOLDER...]\n"
    "Compares each checkpoint with the outputs that make_reference.py recorded, or with --benchmark times "
    "it.\n"
    "--train fits the dual encoder's adapter to a toy task, twice.\n";

struct Request {
    std::optional<Device> device;
    std::optional<Precision> precision;
    int batch = 0;
    bool trains = false;
    std::vector<std::string> folders;
};

std::optional<Request> parse(const std::vector<std::string>& arguments) {
    Request request;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const std::string& name = arguments[index];
        if (name == "--train") {
            request.trains = true;
            continue;
        }
        if (!name.starts_with('-')) {
            request.folders.push_back(name);
            continue;
        }
        const std::string value = ++index < arguments.size() ? arguments[index] : "";
        if (name == "--device" && (value == "cpu" || value == "cuda")) {
            request.device = value == "cpu" ? Device::Cpu : Device::Cuda;
        } else if (name == "--precision" && precisionNamed(value)) {
            request.precision = precisionNamed(value);
        } else if (name == "--benchmark" && std::atoi(value.c_str()) > 0) {
            request.batch = std::stoi(value);
        } else {
            return std::nullopt;
        }
    }
    return request.trains || !request.folders.empty() ? std::optional(request) : std::nullopt;
}

/// Only the processor is held to giving the same weights twice.
bool checkTraining(const Architecture& architecture, Compute compute) {
    const std::vector<TrainingItem> items = test::toyItemsFor(architecture);
    const auto model = test::toyModel(architecture, {}, compute);
    const auto twin = test::toyModel(architecture, {}, compute);
    const TrainingOptions options{.pacing = {.minimumSteps = 200}, .weights = {.lambda = 1}};
    const double before = test::contrastAccuracy(*model, items);
    const std::vector<EpochRecord> epochs = train(*model, items, recipeNamed("full"), options).epochs;
    train(*twin, items, recipeNamed("full"), options);
    const double after = test::contrastAccuracy(*model, items);
    const bool repeats = model->weights() == twin->weights();
    const bool passes = epochs.back().loss() < epochs.front().loss() && after > 0.9 &&
                        (repeats || compute.device != Device::Cpu);
    std::printf("training %-14s loss %.3f to %.3f, contrast accuracy %.2f to %.2f, second run %s  %s\n",
                std::string(architecture.task ? architecture.name : "adapter").c_str(), epochs.front().loss(),
                epochs.back().loss(), before, after, repeats ? "identical" : "differs",
                passes ? "ok" : "FAILED");
    return passes;
}

bool run(const Request& request) {
    const Compute compute = chooseCompute(request.device, request.precision);
    std::printf("%s, %s\n", compute.deviceName().c_str(), compute.precisionName().c_str());
    bool passes = !request.trains || checkTraining(adapterArchitecture(), compute);
    for (const Architecture& architecture :
         request.trains ? architectures() : std::span<const Architecture>()) {
        passes = checkTraining(architecture, compute) && passes;
    }
    for (const std::string& folder : request.folders) {
        std::printf("%s\n", folder.c_str());
        if (request.batch > 0) {
            for (const test::Speed& speed : test::measureSpeeds(folder, compute, request.batch)) {
                std::printf("  %-12s %.1f\n", speed.unit.c_str(), speed.value);
            }
            continue;
        }
        for (const test::Difference& difference : test::compareWithReference(folder, compute)) {
            std::printf("  %-44s %.1e %s\n", difference.measure.c_str(), difference.value,
                        difference.passes() ? "ok" : "FAILED");
            passes = passes && difference.passes();
        }
    }
    return passes;
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::optional<Request> request = parse({argv + 1, argv + argc});
        if (!request) {
            std::fputs(kUsage, stderr);
            return 2;
        }
        return run(*request) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
