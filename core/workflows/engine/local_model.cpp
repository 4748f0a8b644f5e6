#include "workflows/engine/local_model.h"

#include "domain/json.h"
#include "domain/text.h"
#include "language/generators/reply.h"
#include "net/reply_cache.h"
#include "neural/language_model.h"
#include "tokenizers/tokenizer.h"

namespace paralens {
namespace {

TokenIds followedBy(TokenIds first, const TokenIds& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The end of the line, or a special token such as <|im_end|>.
std::size_t endOfLineIn(const std::string& text) {
    return std::min({text.find('\n'), text.find("<|"), text.find("</s>")});
}

using StoredCompletions = std::vector<std::vector<std::tuple<std::string, double, bool>>>;

} // namespace

std::vector<std::vector<Completion>> LocalModel::complete(const CompletionRequest& request) {
    if (!request.recurs) {
        return request.prompts.empty() ? std::vector<std::vector<Completion>>() : sample(request);
    }
    std::string key = concat(m_identity, ' ', m_engine.compute().deviceName(), ' ',
                             m_engine.compute().precisionName(), ' ', request.maxTokens, ' ',
                             request.temperature, ' ', request.openings, '\n', request.sharedPrefix);
    for (const CompletionRequest::Prompt& prompt : request.prompts) {
        key += concat('\n', prompt.samples, ' ', prompt.seed, prompt.text);
    }
    const ReplyCache cache;
    std::vector<std::vector<Completion>> completions;
    try {
        for (const auto& samples :
             nlohmann::json::parse(cache.find(key).value_or("[]")).get<StoredCompletions>()) {
            completions.emplace_back();
            for (const auto& [line, logProbability, finished] : samples) {
                completions.back().push_back({line, logProbability, finished});
            }
        }
    } catch (const nlohmann::json::exception&) {
        completions.clear();
    }
    if (completions.size() != request.prompts.size()) {
        completions = sample(request);
        StoredCompletions stored;
        for (const std::vector<Completion>& samples : completions) {
            stored.emplace_back();
            for (const Completion& each : samples) {
                stored.back().emplace_back(each.line, each.meanLogProbability.value_or(0), each.finished);
            }
        }
        cache.keep(key, nlohmann::json(stored).dump());
    }
    return completions;
}

std::vector<std::vector<Completion>> LocalModel::sample(const CompletionRequest& request) {
    const Loaded<LanguageModel>& model = m_engine.languageModel(m_nameOrFolder, m_progress);
    const Tokenizer& tokenizer = *model.tokenizer;
    const TokenIds prefix =
        followedBy(request.isInstruction ? tokenizer.chatOpening() : tokenizer.textOpening(),
                   tokenizer.encode(request.sharedPrefix));
    const TokenIds closing = request.isInstruction ? tokenizer.chatClosing() : TokenIds();
    std::vector<TokenPrompt> prompts;
    prompts.reserve(request.prompts.size());
    for (const CompletionRequest::Prompt& prompt : request.prompts) {
        prompts.push_back({followedBy(tokenizer.encode(prompt.text), closing), prompt.samples, prompt.seed});
    }
    const DecodingOptions options{
        .maxTokens = request.maxTokens,
        .temperature = request.temperature,
        .openings = request.openings,
        .isStop =
            [&](std::int64_t token) { return endOfLineIn(tokenizer.decode({token})) != std::string::npos; },
        .beforeStep = [this] { m_progress.throwIfCancelled(); }};
    const auto samples =
        m_engine.queue().run(m_progress, [&] { return model.network->complete(prefix, prompts, options); });

    std::vector<std::vector<Completion>> completions(samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        for (const TokenCompletion& each : samples[index]) {
            const std::string text = tokenizer.decode(each.tokens);
            completions[index].push_back(
                {answerIn(text.substr(0, endOfLineIn(text))), each.meanLogProbability, each.stopped});
        }
    }
    return completions;
}

std::vector<double> LocalModel::fluency(std::span<const std::string> texts) {
    const Loaded<LanguageModel>& model = m_engine.languageModel(m_nameOrFolder, m_progress);
    const TokenIds prefix =
        followedBy(model.tokenizer->textOpening(), model.tokenizer->encode("Video caption"));
    std::vector<double> logProbabilities;
    m_engine.forBatches(texts, 16, m_progress, [&](std::span<const std::string> batch) {
        std::vector<TokenIds> rows;
        for (const std::string& text : batch) {
            rows.push_back(model.tokenizer->encode(": " + text));
        }
        std::ranges::copy(model.network->logProbabilities(prefix, rows),
                          std::back_inserter(logProbabilities));
    });
    return logProbabilities;
}

} // namespace paralens
