#include "support/clips.h"

#include "domain/error.h"
#include "domain/text.h"

#include <QProcess>
#include <QTemporaryDir>

#include <map>

namespace paralens::test {
namespace {

constexpr const char* kH264 = " -c:v libx264 -preset superfast -bf 3 -g 250";

struct ClipRecipe {
    std::string filters;
    std::string encoder = kH264;
    std::string remuxing;
    std::string canvas = "s=320x180:r=30:d=10";
    int redFrom = 4;
    int redUntil = 6;
};

const ClipRecipe& clipRecipe(const std::string& name) {
    static const std::map<std::string, ClipRecipe> recipes{
        {"base.mp4", {}},
        {"base.mkv", {}},
        {"base.ts", {}},
        {"vp8.webm", {.encoder = " -c:v libvpx -deadline realtime -cpu-used 8"}},
        {"bframes.avi", {.encoder = " -c:v mpeg4 -bf 2"}},
        {"width854.mp4", {.canvas = "s=854x480:r=30:d=10"}},
        {"full709.mp4",
         {",scale=out_range=pc:out_color_matrix=bt709,format=yuvj420p", concat(kH264, " -colorspace bt709")}},
        {"anamorphic.mp4", {",scale=160:180"}},
        {"rot90.mp4", {.filters = ",transpose=clock", .remuxing = "-metadata:s:v rotate=90"}},
        {"rot180.mp4", {.filters = ",hflip,vflip", .remuxing = "-metadata:s:v rotate=180"}},
        {"rot270.mp4", {.filters = ",transpose=cclock", .remuxing = "-metadata:s:v rotate=270"}},
        {"start5.mp4", {.remuxing = "-output_ts_offset 5"}},
        {"vfr.mp4", {",select='lt(n,120)+eq(mod(n,6),0)'", concat(kH264, " -fps_mode vfr")}},
        {"oneframe.mp4", {",trim=end_frame=1"}},
        {"truncated.mp4", {.remuxing = "-movflags faststart"}},
        {"long12min.mp4", {.canvas = "s=320x180:r=2:d=720", .redFrom = 660, .redUntil = 670}}};
    if (!recipes.contains(name)) {
        throw Error(name, "there is no such test clip");
    }
    return recipes.at(name);
}

} // namespace

std::filesystem::path runFfmpeg(const std::string& arguments, const std::filesystem::path& file) {
    std::filesystem::create_directories(file.parent_path());
    const QStringList words = QProcess::splitCommand(QString::fromStdString("-v error -y " + arguments));
    if (QProcess::execute("ffmpeg", words + QStringList{QString::fromStdString(file.string())}) != 0) {
        throw Error(file.string(), "ffmpeg could not make it");
    }
    return file;
}

std::filesystem::path makeClip(const std::filesystem::path& folder, const std::string& name) {
    const ClipRecipe& recipe = clipRecipe(name);
    const std::string encoding = concat(
        "-f lavfi -i color=c=blue:", recipe.canvas, ",drawbox=color=red:thickness=fill:enable='between(t,",
        recipe.redFrom - 0.001, ',', recipe.redUntil - 0.001, ")',drawbox=iw/2-20:10:40:40:white:fill",
        recipe.filters, recipe.encoder);
    if (recipe.remuxing.empty()) {
        return runFfmpeg(encoding, folder / name);
    }
    const QTemporaryDir scratch;
    const std::filesystem::path encoded = runFfmpeg(encoding, scratch.filePath("encoded.mp4").toStdString());
    std::filesystem::path clip =
        runFfmpeg(concat("-i ", inQuotes(encoded.string()), " -c copy ", recipe.remuxing), folder / name);
    if (name == "truncated.mp4") {
        std::filesystem::resize_file(clip, std::filesystem::file_size(clip) * 3 / 4);
    }
    return clip;
}

std::filesystem::path makeColourClip(const std::filesystem::path& folder, const std::string& name,
                                     const std::vector<std::pair<std::string, double>>& coloursAndSeconds) {
    std::string inputs;
    for (const auto& [colour, seconds] : coloursAndSeconds) {
        inputs += concat("-f lavfi -i color=c=", colour, ":s=320x180:r=10:d=", seconds, ' ');
    }
    return runFfmpeg(concat(inputs, "-filter_complex concat=n=", coloursAndSeconds.size(), kH264),
                     folder / name);
}

} // namespace paralens::test
