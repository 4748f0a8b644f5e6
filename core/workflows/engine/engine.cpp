#include "workflows/engine/engine.h"

#include "domain/error.h"
#include "domain/text.h"
#include "files/files.h"
#include "neural/image_text_encoder.h"
#include "neural/language_model.h"
#include "neural/nli_classifier.h"
#include "neural/sentence_encoder.h"
#include "tokenizers/tokenizer.h"

#include <set>

namespace paralens {

std::string weightsIdentity(const std::string& nameOrFolder) {
    if (const CatalogueEntry* entry = catalogueEntry(nameOrFolder)) {
        return entry->repository + "@" + entry->revision.substr(0, 12);
    }
    if (!std::filesystem::is_directory(nameOrFolder)) {
        throw Error("The model " + inQuotes(nameOrFolder), "it is neither in the catalogue nor a folder");
    }
    std::set<std::string> fingerprints;
    for (const auto& file : std::filesystem::directory_iterator(nameOrFolder)) {
        if (file.path().extension() == ".safetensors" || file.path().extension() == ".json") {
            fingerprints.insert(fingerprintOf(file.path()));
        }
    }
    return std::filesystem::path(nameOrFolder).filename().string() + "@" +
           digestOf(joined({fingerprints.begin(), fingerprints.end()}, " ")).substr(0, 12);
}

Engine::Engine(Compute compute, ModelLibrary library) : m_compute(compute), m_library(std::move(library)) {}

Engine::~Engine() = default;

std::string Engine::identityOf(const std::string& nameOrFolder) const {
    std::unique_lock lock(m_mutex);
    const auto loaded = m_loadedWeights.find(nameOrFolder);
    const std::string known = loaded != m_loadedWeights.end() ? loaded->second : "";
    lock.unlock();
    return (known.empty() ? weightsIdentity(nameOrFolder) : known) + " " + m_compute.precisionName();
}

template <class Network>
const Loaded<Network>& Engine::load(std::map<std::string, Loaded<Network>>& cache,
                                    const std::string& nameOrFolder, Progress& progress) {
    const auto find = [&] {
        const std::scoped_lock lock(m_mutex);
        const auto found = cache.find(nameOrFolder);
        return found != cache.end() ? &found->second : nullptr;
    };
    if (find() == nullptr) {
        const CatalogueEntry* entry = catalogueEntry(nameOrFolder);
        const std::filesystem::path folder =
            entry != nullptr ? m_library.fetch(*entry, progress) : std::filesystem::path(nameOrFolder);
        auto tokenizer = std::async(std::launch::async, loadTokenizer, folder);
        m_queue.run(progress, [&] {
            if (find() == nullptr) {
                std::string weights = weightsIdentity(nameOrFolder);
                auto network = std::make_unique<Network>(folder, m_compute);
                Loaded<Network> loaded{tokenizer.get(), std::move(network)};
                const std::scoped_lock lock(m_mutex);
                m_loadedWeights.emplace(nameOrFolder, std::move(weights));
                cache.emplace(nameOrFolder, std::move(loaded));
            }
        });
    }
    return *find();
}

const Loaded<ImageTextEncoder>& Engine::imageText(const std::string& nameOrFolder, Progress& progress) {
    return load(m_imageText, nameOrFolder, progress);
}

const Loaded<SentenceEncoder>& Engine::sentences(Progress& progress) {
    return load(m_sentences, "sentences", progress);
}

const Loaded<NliClassifier>& Engine::critic(Progress& progress) {
    return load(m_critics, "critic", progress);
}

const Loaded<LanguageModel>& Engine::languageModel(const std::string& nameOrFolder, Progress& progress) {
    return load(m_rewriters, nameOrFolder, progress);
}

std::string Engine::endpointKey(const std::string& url) {
    const std::scoped_lock lock(m_mutex);
    const char* fromEnvironment = std::getenv("PARALENS_API_KEY");
    return m_endpointKeys.contains(url) ? m_endpointKeys.at(url)
           : fromEnvironment != nullptr ? fromEnvironment
                                        : "";
}

void Engine::setEndpointKey(const std::string& url, std::string key) {
    const std::scoped_lock lock(m_mutex);
    m_endpointKeys[url] = std::move(key);
}

} // namespace paralens
