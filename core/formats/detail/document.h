#pragma once

#include "formats/detail/json_text.h"
#include "formats/detail/text_file.h"

namespace paralens {

/// A text file, read once and then offered to each format. Views into it live as long as it does.
class Document {
public:
    enum class Syntax { Text, Json, JsonLines };

    /// Throws if the file is not text, or is JSON that is broken as a whole.
    explicit Document(const std::filesystem::path& path);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const std::string& name() const { return m_name; }
    Syntax syntax() const { return m_syntax; }
    std::string_view text() const { return m_text; }
    /// Those that are not blank. None in a file of one JSON value.
    const std::vector<TextLine>& lines() const { return m_lines; }

    /// Absent unless the file is one JSON value.
    const Json& root() const { return m_root; }
    const std::vector<Json>& items() const { return m_items; }

private:
    std::string m_name;
    std::string m_text;
    Syntax m_syntax = Syntax::Text;
    std::vector<TextLine> m_lines;
    Json m_root;
    std::vector<Json> m_items;
};

/// Whether enough of a file's entries fit a format that the others are its bad rows.
inline bool isRecognised(std::size_t fitting, std::size_t all) {
    return fitting > 0 && fitting * 4 >= all;
}

} // namespace paralens
