#include "fake_models.h"

#include "models/optimizer.h"
#include "models/scores.h"
#include "reference/toy_task.h"

#include <ATen/CPUGeneratorImpl.h>

namespace paralens::test {
namespace {

at::Tensor fakeWeight(long rows, long columns, std::uint64_t seed) {
    return (at::randn({rows, columns}, at::detail::createCPUGenerator(seed)) / 4).requires_grad_();
}

BatchScorer scorerOf(BaseModel& model, std::span<const Example> batch) {
    return [&model, batch](std::span<const BatchClaim> claims) {
        std::vector<at::Tensor> logits;
        for (const auto& [example, claim] : claims) {
            logits.push_back(model.logits(*batch[example].video, {&claim, 1}));
        }
        return Scores{at::cat(logits)};
    };
}

class FakeModel : public BaseModel {
public:
    std::vector<Grounding> ground(const VideoFeatures&, std::span<const std::string>) override { return {}; }
    Matrix scoreVideos(std::span<const std::string>, std::span<const SharedFeatures>) override { return {}; }
    NamedMatrices weights() const override { return {}; }
    void loadWeights(const NamedMatrices&) override {}

    double trainStep(std::span<const Example> batch, const PluginTerm& pluginTerm,
                     const StepPlace&) override {
        return descend(m_optimizer, batch, pluginTerm);
    }

protected:
    double descend(Optimizer& optimizer, std::span<const Example> batch, const PluginTerm& pluginTerm) {
        at::Tensor loss = pluginTerm ? pluginTerm(scorerOf(*this, batch)) : at::zeros({});
        for (const Example& example : batch) {
            loss = loss + logits(*example.video, {&example.claim, 1}).square().sum() / std::ssize(batch);
        }
        loss.backward();
        optimizer.step();
        return loss.item<double>();
    }

    at::Tensor texts(std::span<const Claim> claims, bool ofAnswers = false) const {
        std::vector<std::string> wordings;
        for (const Claim& claim : claims) {
            wordings.push_back(ofAnswers ? claim.target.answer : claim.text);
        }
        return at::linear(toTensor(embedToyTexts(wordings)), m_text);
    }

    at::Tensor moment(const VideoFeatures& video, const Claim& claim) const {
        return m_video.mv(toTensor(video.frames)[std::lround(claim.target.span->startSeconds)]);
    }

    at::Tensor m_text = fakeWeight(kToyWidth, kToyWidth, 1);
    at::Tensor m_video = fakeWeight(kToyWidth, kToyWidth, 2);
    at::Tensor m_head = fakeWeight(1, kToyWidth, 3);
    Optimizer m_optimizer{{m_text, m_video, m_head}, 1e-2};
};

class FakeDualEncoder : public FakeModel {
    at::Tensor logits(const VideoFeatures& video, std::span<const Claim> claims) override {
        return unitRows(texts(claims)).mv(unitRows(moment(video, claims.front()))) * 10;
    }
};

class FakeFusion final : public FakeModel {
    at::Tensor logits(const VideoFeatures& video, std::span<const Claim> claims) override {
        return at::gelu(texts(claims) + moment(video, claims.front())).mv(m_head[0]);
    }
};

class FakeAnswering final : public FakeModel {
    at::Tensor logits(const VideoFeatures& video, std::span<const Claim> claims) override {
        return (texts(claims).sigmoid() * texts(claims, true)).mv(moment(video, claims.front()));
    }
};

class FakeAlternating final : public FakeDualEncoder {
    double trainStep(std::span<const Example> batch, const PluginTerm& pluginTerm,
                     const StepPlace&) override {
        descend(m_videoOptimizer, batch, {});
        return descend(m_textOptimizer, batch, pluginTerm);
    }

    Optimizer m_videoOptimizer{{m_video}, 1e-3};
    Optimizer m_textOptimizer{{m_text}, 1e-2};
};

} // namespace

std::unique_ptr<BaseModel> makeFakeModel(FakeKind kind) {
    switch (kind) {
        case FakeKind::DualEncoder:
            return std::make_unique<FakeDualEncoder>();
        case FakeKind::Fusion:
            return std::make_unique<FakeFusion>();
        case FakeKind::Answering:
            return std::make_unique<FakeAnswering>();
        default:
            return std::make_unique<FakeAlternating>();
    }
}

at::Tensor ScriptedModel::logits(const VideoFeatures& /*video*/, std::span<const Claim> claims) {
    contrasts.emplace_back(claims.begin(), claims.end());
    std::vector<float> values;
    for (const Claim& claim : claims) {
        values.push_back(
            logitsByText[claim.text + (claim.target.answer.empty() ? "" : " ") + claim.target.answer]);
    }
    return at::tensor(values);
}

double ScriptedModel::trainStep(std::span<const Example> batch, const PluginTerm& pluginTerm,
                                const StepPlace& /*place*/) {
    count += static_cast<float>(batch.size());
    examples.insert(examples.end(), batch.begin(), batch.end());
    return pluginTerm ? pluginTerm(scorerOf(*this, batch)).item<double>() : 0;
}

} // namespace paralens::test
