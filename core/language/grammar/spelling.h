#pragma once

#include <string>

namespace paralens {

/// With a capital, a final stop, and an article before a bare "person": what the models and the parser
/// expect.
std::string asSentence(const std::string& text);
/// With the opening letter case and the final stop of `model`, so that spelling cannot tell variants apart.
/// A question mark of the text's own takes the place of that stop.
std::string spelledLike(const std::string& text, const std::string& model);
/// Without an opening such as "find the part where", which says nothing about the video.
std::string withoutSearchFrame(const std::string& text);

} // namespace paralens
