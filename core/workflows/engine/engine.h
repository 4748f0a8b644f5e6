#pragma once

#include "net/model_library.h"
#include "neural/compute.h"
#include "workflows/engine/compute_queue.h"

#include <algorithm>
#include <map>
#include <span>

namespace paralens {

class ImageTextEncoder;
class LanguageModel;
class NliClassifier;
class SentenceEncoder;
class Tokenizer;

template <class Network>
struct Loaded {
    std::unique_ptr<Tokenizer> tokenizer;
    std::unique_ptr<Network> network;
};

/// The pretrained networks, each fetched and loaded on first need. They are run only through `queue`.
class Engine {
public:
    Engine(Compute compute, ModelLibrary library);
    ~Engine();

    const Compute& compute() const { return m_compute; }
    const ModelLibrary& library() const { return m_library; }
    ComputeQueue& queue() { return m_queue; }

    /// Names a model's weights and the precision, for the keys of whatever is cached. Loads nothing.
    std::string identityOf(const std::string& nameOrFolder) const;

    const Loaded<ImageTextEncoder>& imageText(const std::string& nameOrFolder, Progress& progress);
    const Loaded<SentenceEncoder>& sentences(Progress& progress);
    const Loaded<NliClassifier>& critic(Progress& progress);
    const Loaded<LanguageModel>& languageModel(const std::string& nameOrFolder, Progress& progress);

    /// The key for a chat endpoint: the one given in this run of the program, or else $PARALENS_API_KEY. It
    /// is never written anywhere.
    std::string endpointKey(const std::string& url);
    void setEndpointKey(const std::string& url, std::string key);

    /// Calls `work` on the queue for each slice of `inputs`. `cpuBatch` is what takes about half a second
    /// there.
    template <class Input, class Work>
    void forBatches(std::span<const Input> inputs, std::size_t cpuBatch, const Progress& progress,
                    const Work& work) {
        for (const std::size_t size = batchSize(cpuBatch); !inputs.empty();) {
            const std::span<const Input> batch = inputs.first(std::min(size, inputs.size()));
            m_queue.run(progress, [&] { work(batch); });
            inputs = inputs.subspan(batch.size());
        }
    }
    std::size_t batchSize(std::size_t cpuBatch) const { return cpuBatch * batchFactorOn(m_compute.device); }

private:
    template <class Network>
    const Loaded<Network>& load(std::map<std::string, Loaded<Network>>& cache,
                                const std::string& nameOrFolder, Progress& progress);

    Compute m_compute;
    ModelLibrary m_library;
    mutable std::mutex m_mutex;
    /// As they were when loaded: a folder may change while its network is in use.
    std::map<std::string, std::string> m_loadedWeights;
    std::map<std::string, Loaded<ImageTextEncoder>> m_imageText;
    std::map<std::string, Loaded<SentenceEncoder>> m_sentences;
    std::map<std::string, Loaded<NliClassifier>> m_critics;
    std::map<std::string, Loaded<LanguageModel>> m_rewriters;
    std::map<std::string, std::string> m_endpointKeys;
    ComputeQueue m_queue;
};

/// Names a model's weights alone.
std::string weightsIdentity(const std::string& nameOrFolder);

} // namespace paralens
