#include "models/plugin/trainer.h"

#include "domain/error.h"
#include "domain/text.h"
#include "models/plugin/training_state.h"
#include "neural/detail/tensors.h"

#include <c10/util/ScopeExit.h>

#include <chrono>

namespace paralens {
namespace {

using TrainingClock = std::chrono::steady_clock;

double secondsSince(TrainingClock::time_point start) {
    return std::chrono::duration<double>(TrainingClock::now() - start).count();
}

/// Counted from 1. Of equals, and without validation, the later.
int bestEpochOf(const std::vector<EpochRecord>& epochs) {
    return static_cast<int>(epochs.rend() - std::ranges::max_element(epochs.rbegin(), epochs.rend(), {},
                                                                     &EpochRecord::validation));
}

class Trainer {
public:
    Trainer(BaseModel& model, std::span<const TrainingItem> items, const Recipe& recipe,
            const TrainingOptions& options)
        : m_model(model),
          m_recipe(recipe),
          m_options(options),
          m_syllabus(items, recipe, options.pacing),
          m_state(options.resumeFrom.empty() ? TrainingState() : TrainingState(options.resumeFrom, model)) {}

    TrainingOutcome run() {
        announce();
        try {
            while (m_state.epochCount() < m_syllabus.epochs()) {
                if (m_state.stepsTaken() < m_syllabus.stepsInAnEpoch()) {
                    step();
                } else {
                    closeEpoch();
                }
                if (secondsSince(m_lastSave) >= m_options.secondsBetweenSaves) {
                    save();
                }
            }
        } catch (const Cancelled&) {
            save();
            throw;
        }
        m_model.loadWeights(m_state.best);
        TrainingOutcome outcome{m_state.epochs(), bestEpochOf(m_state.epochs())};
        std::set<std::string> texts;
        for (int taken = 0; taken < outcome.chosenEpoch * m_syllabus.stepsInAnEpoch(); ++taken) {
            std::ranges::move(m_syllabus.lesson(taken).texts(), std::inserter(texts, texts.end()));
        }
        std::ranges::transform(texts, std::inserter(outcome.seenWordings, outcome.seenWordings.end()),
                               wordingKey);
        return outcome;
    }

private:
    void step() {
        const StepPlace place =
            m_syllabus.placeOf(m_state.epochCount() * m_syllabus.stepsInAnEpoch() + m_state.stepsTaken());
        if (m_options.beforeStep) {
            m_options.beforeStep(place.step, place.steps);
        }
        const auto start = TrainingClock::now();
        const Lesson lesson = m_syllabus.lesson(place.step);
        std::vector<ComponentLoss> losses;
        double ofPlugin = 0;
        const PluginTerm term = [&](const BatchScorer& score) {
            at::Tensor loss = pluginLoss(lesson, m_recipe, m_options.weights, score, losses);
            ofPlugin = loss.item<double>();
            return loss;
        };
        const bool hasTerm = !lesson.contrasts.empty() || !lesson.echoes.empty();
        const double loss = m_model.trainStep(lesson.batch, hasTerm ? term : PluginTerm(), place);
        if (!std::isfinite(loss)) {
            throw Error("Training", concat("the loss is no longer a number at step ", place.step + 1),
                        "Lower the learning rate");
        }
        m_state.addStep(loss, ofPlugin, losses, secondsSince(start));
    }

    /// If validation is cancelled, all is left as it was.
    void closeEpoch() {
        const NamedMatrices own = m_model.weights();
        NamedMatrices kept = own;
        const auto share = static_cast<float>(m_options.averaging);
        for (const auto& [name, earlier] : m_state.average) {
            std::vector<float>& values = kept.at(name).values;
            std::ranges::transform(values, earlier.values, values.begin(),
                                   [share](float now, float before) { return now + share * (before - now); });
        }
        std::optional<double> validation;
        if (m_options.validate && m_state.average.empty()) {
            validation = m_options.validate();
        } else if (m_options.validate) {
            const auto restoring = c10::make_scope_exit([&] { m_model.loadWeights(own); });
            m_model.loadWeights(kept);
            validation = m_options.validate();
        }
        m_state.closeEpoch(validation);
        if (share > 0) {
            m_state.average = kept;
        }
        if (bestEpochOf(m_state.epochs()) == m_state.epochCount()) {
            m_state.best = std::move(kept);
        }
        announce();
    }

    void announce() const {
        if (m_options.afterEpoch) {
            m_options.afterEpoch(m_state.epochs());
        }
    }

    void save() {
        if (m_options.save) {
            m_options.save(m_state.saved(m_model));
        }
        m_lastSave = TrainingClock::now();
    }

    BaseModel& m_model;
    const Recipe& m_recipe;
    const TrainingOptions& m_options;
    Syllabus m_syllabus;
    TrainingState m_state;
    TrainingClock::time_point m_lastSave = TrainingClock::now();
};

} // namespace

TrainingOutcome train(BaseModel& model, std::span<const TrainingItem> items, const Recipe& recipe,
                      const TrainingOptions& options) {
    return items.empty() ? TrainingOutcome() : Trainer(model, items, recipe, options).run();
}

} // namespace paralens
