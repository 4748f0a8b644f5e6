#!/usr/bin/env bash
# make-sample.sh PARALENS FOLDER: joins clips from two Debian packages into videos, and makes a trained project of them.
set -euo pipefail
# shellcheck source=packaging/lib.sh
source "$(dirname "$0")/lib.sh"
paralens=$1 sample=$2
project=$sample.partial clips=$cache/sample-clips

fetch_clips() {
    local work=$clips.partial
    rm -rf "$work"
    mkdir -p "$work"
    say "fetching the sample's clips (100 MB)"
    (
        cd "$work"
        apt-get download python3-imageio opencv-doc ||
            { as_root apt-get update && apt-get download python3-imageio opencv-doc; }
        dpkg-deb --fsys-tarfile python3-imageio_*.deb | tar -x --wildcards --transform 's|.*/||' '*/cockatoo.mp4' '*/realshort.mp4'
        dpkg-deb --fsys-tarfile opencv-doc_*.deb | tar -x --wildcards --transform 's|.*/||' '*/tree.avi' '*/box.mp4.gz' '*/cup.mp4.gz'
        gunzip box.mp4.gz cup.mp4.gz
        rm ./*.deb
    ) >&2
    mv "$work" "$clips"
}

# join_scenes NAME CLIP:FROM:SECONDS[:SLOWDOWN]...
# Each scene is cut to a whole number of frames, so the spans in queries.csv are exact.
join_scenes() {
    local name=$1 scene clip from seconds slowdown inputs=() filters='' labels='' count=0
    shift
    for scene in "$@"; do
        IFS=: read -r clip from seconds slowdown <<<"$scene"
        inputs+=(-i "$clips/$clip")
        filters+="[$count:v]setpts=(PTS-STARTPTS)*${slowdown:-1},fps=25,tpad=stop_mode=clone:stop_duration=1,"
        filters+="trim=start_frame=$((from * 25)):end_frame=$(((from + seconds) * 25)),setpts=PTS-STARTPTS,"
        filters+="scale=640:400:force_original_aspect_ratio=increase,crop=640:400,setsar=1[scene$count];"
        labels+="[scene$count]"
        count=$((count + 1))
    done
    ffmpeg -nostdin -v fatal "${inputs[@]}" -filter_complex "$filters${labels}concat=n=$count" \
        -c:v libx264 -preset veryfast -crf 20 -g 25 -pix_fmt yuv420p "$project/videos/$name.mp4"
}

[[ -d $clips ]] || fetch_clips
say "making the sample project, which takes a minute or two"
rm -rf "$project"
mkdir -p "$project/videos"
join_scenes bird-and-box tree.avi:0:5 cockatoo.mp4:0:3 box.mp4:1:7
join_scenes plant-and-cup realshort.mp4:0:4:4 cup.mp4:0:8 tree.avi:5:4
join_scenes beak tree.avi:9:4 cockatoo.mp4:3:5 tree.avi:13:3
join_scenes crest-and-hand cockatoo.mp4:10:4 tree.avi:16:5 tree.avi:25:4
cp "$root/resources/sample/CREDITS.txt" "$root/resources/sample/tours.json" "$project"
{
    "$paralens" import "$project" --videos "$project/videos" --queries "$root/resources/sample/queries.csv"
    "$paralens" index "$project"
    "$paralens" train "$project"
    "$paralens" rewrite --project "$project" --split test >/dev/null
    "$paralens" evaluate "$project"
} >&2
mv -T "$project" "$sample"
