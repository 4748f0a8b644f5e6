#include "fuzz/readers.h"

#include <QTemporaryDir>

#include <algorithm>

/// libFuzzer's entry. PARALENS_FUZZ_TARGET names the target.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using paralens::test::FuzzTarget;
    static const QTemporaryDir folder;
    static const FuzzTarget& target = *std::ranges::find(
        paralens::test::fuzzTargets(), qgetenv("PARALENS_FUZZ_TARGET").toStdString(), &FuzzTarget::name);
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    // HDF5 is parsed by its own library.
    if (bytes.find("\x89HDF") != std::string::npos) {
        return -1;
    }
    target.accepts(bytes, folder.path().toStdString());
    return 0;
}
