#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <functional>
#include <string>

namespace paralens::test {

/// A temporary folder that also stands in for the user's home, so that a test touches none of their files.
/// The pretrained models stay in reach, and nothing is downloaded.
class Sandbox {
public:
    Sandbox();

    std::filesystem::path operator/(const std::string& name) const;
    /// Makes the folder, and returns it.
    std::filesystem::path folder(const std::string& name) const;
    std::filesystem::path write(const std::string& name, const std::string& content) const;

    /// Three videos under videos/, each a run of plain colours, and queries.csv with two training queries and
    /// one test.
    void makeColourDataset() const;

private:
    QTemporaryDir m_folder;
};

bool hasDefaultModels();

/// What `work` throws, or an empty text.
QString errorOf(const std::function<void()>& work);

} // namespace paralens::test

#define REQUIRE_DEFAULT_MODELS()                                                   \
    if (!paralens::test::hasDefaultModels()) {                                     \
        QSKIP("The default models are missing: run \"paralens models --fetch\"."); \
    }
