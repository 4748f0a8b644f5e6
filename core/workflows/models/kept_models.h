#pragma once

#include "store/records.h"

#include <list>
#include <memory>

namespace paralens {

class BaseModel;
class ModelFactory;

/// The few trained models that were used last, with the videos that they have encoded, so that the next job
/// need not load them again. It is for one thread.
class KeptModels {
public:
    /// It serves the job of `factory`, until the next call for the same run.
    std::shared_ptr<BaseModel> trained(ModelFactory& factory, const Run& run);

private:
    struct Entry {
        std::string key;
        std::shared_ptr<ModelFactory*> factory;
        std::shared_ptr<BaseModel> model;
    };
    std::list<Entry> m_entries; ///< the newest first
};

} // namespace paralens
