#pragma once

#include "domain/error.h"
#include "domain/json.h"

#include <c10/core/InferenceMode.h>
#include <c10/util/Exception.h>

#include <filesystem>

namespace paralens {

inline Error modelError(const std::filesystem::path& folder, const std::string& cause) {
    return {"The model in " + folder.string(), cause};
}

/// Loads or runs a frozen network. Weights that do not fit their settings first show as an exception of
/// LibTorch or of the JSON library, which names no model and carries a stack trace.
template <class Work>
auto guarded(const std::filesystem::path& folder, const Work& work) {
    try {
        const c10::InferenceMode inference;
        return work();
    } catch (const c10::OutOfMemoryError&) {
        throw modelError(folder, "there is not enough memory for it");
    } catch (const c10::Error& error) {
        throw modelError(folder, std::string("it cannot be run (") + error.what_without_backtrace() + ")");
    } catch (const nlohmann::json::exception& error) {
        throw modelError(folder, std::string("its settings are damaged (") + error.what() + ")");
    }
}

} // namespace paralens
