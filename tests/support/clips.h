#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace paralens::test {

/// Makes `folder / name` with the ffmpeg program, and nothing else in `folder`. A clip is 320x180, 30 frames
/// a second and 10 s long. It is blue, red on [4 s, 6 s), and has a white square at the top centre.
///
/// - base.mp4, base.mkv, base.ts, vp8.webm, bframes.avi: the same pictures in other codecs and containers
/// - width854.mp4 (854x480), full709.mp4 (full range, BT.709), anamorphic.mp4 (stored 160 wide)
/// - rot90.mp4, rot180.mp4, rot270.mp4: stored turned, with the side data that sets them upright
/// - start5.mp4: its timestamps begin at 5 s; vfr.mp4: 5 frames a second from 4 s on
/// - oneframe.mp4; truncated.mp4: the header says 10 s, and about half decodes
/// - long12min.mp4: 2 frames a second, red on [660 s, 670 s)
std::filesystem::path makeClip(const std::filesystem::path& folder, const std::string& name);

/// Plain colours, by ffmpeg's names for them, one after another.
std::filesystem::path makeColourClip(const std::filesystem::path& folder, const std::string& name,
                                     const std::vector<std::pair<std::string, double>>& coloursAndSeconds);

/// Makes `file` from the arguments that come before its name. Throws if ffmpeg fails.
std::filesystem::path runFfmpeg(const std::string& arguments, const std::filesystem::path& file);

} // namespace paralens::test
