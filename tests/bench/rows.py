"""The rows of the benchmark. Each gives a title, a unit, and timings of which the first is ours."""

import csv
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from harness import Finished, Harness, Row, Timing
from training_rows import training
from workloads import Workloads

FRAMES_COMPARED = 24
WORDINGS = 9
QUERIES_SCORED = 20
QUERIES_FOR_SLOW_REWRITERS = 12


def siglip_peers(harness: Harness) -> list[str]:
    return ["transformers", "torch.compile" if harness.device == "cuda" else "OpenVINO"]


def least_cosine(embeddings: Any, exact: Any) -> str:
    return f"cosine {(embeddings[: len(exact)] * exact).sum(1).min():.4f}"


def peer_timing(run: Finished, fidelity: str = "") -> Timing:
    return Timing(run.fields["name"], run.fields["rate"], run.peak_megabytes, fidelity)


def run_siglip(harness: Harness, peer: str, work: str, **settings: object) -> tuple[Finished, Any]:
    output = harness.scratch / "embeddings.npy"
    return harness.peer("siglip", peer=peer, work=work, output=output, **settings), np.load(output)


def indexed(harness: Harness, name: str, videos: list[Path], *sampling: object) -> tuple[Path, Finished]:
    project, links = harness.scratch / name, harness.scratch / f"{name}-videos"
    links.mkdir()
    for video in videos:
        (links / video.name).symlink_to(video)
    harness.paralens("import", project, "--videos", links)
    return project, harness.paralens("index", project, *sampling)


def run_scoring(harness: Harness, project: Path, *texts: Path) -> tuple[Finished, dict[str, Any]]:
    output = harness.scratch / "ours.safetensors"
    run = harness.run(harness.programs / "paralens-scoring", harness.device, project, output, *texts)
    return run, load_file(output)


def index_timings(harness: Harness, name: str, videos: list[Path], frames: int | None) -> list[Timing]:
    project, run = indexed(harness, name, videos, *(("--frames", frames) if frames else ("--fps", 1)))
    features = run_scoring(harness, project)[1]
    ours = np.concatenate([features[video.name] for video in videos])
    exact = run_siglip(harness, "reference", "index", videos=videos, frames=frames, limit=FRAMES_COMPARED)[1]
    timings = [
        Timing(harness.our_name, len(ours) / run.seconds, run.peak_megabytes, least_cosine(ours, exact))
    ]
    for peer in siglip_peers(harness):
        run, theirs = run_siglip(harness, peer, "index", videos=videos, frames=frames, limit=None)
        timings.append(peer_timing(run, least_cosine(theirs, exact)))
    return timings


def index_clips(harness: Harness, workloads: Workloads) -> Row:
    clips = workloads.clips()
    return f"Index {len(clips)} clips, 12 frames each", "frames/s", index_timings(harness, "clips", clips, 12)


def index_long(harness: Harness, workloads: Workloads) -> Row:
    timings = index_timings(harness, "long", [workloads.long_video()], None)
    return "Index a long video, 1 frame a second", "frames/s", timings


def encode(harness: Harness, _: Workloads) -> Row:
    batch = 64 if harness.device == "cuda" else 12
    program = harness.programs / "paralens-parity"
    run = harness.run(program, "--device", harness.device, "--benchmark", batch, harness.models["siglip"])
    timings = [
        Timing(harness.our_name, float(re.findall(r"frames/s +(\S+)", run.output)[0]), run.peak_megabytes)
    ]
    timings += [peer_timing(run_siglip(harness, peer, "encode")[0]) for peer in siglip_peers(harness)]
    return "Encode frames from bytes in memory", "frames/s", timings


def query(harness: Harness, workloads: Workloads) -> Row:
    texts = workloads.texts(WORDINGS * (QUERIES_SCORED + 1))
    texts = texts[: len(texts) // WORDINGS * WORDINGS]
    file = harness.scratch / "texts.txt"
    file.write_text("\n".join(texts) + "\n")
    project = indexed(harness, "query", workloads.clips()[:10], "--frames", 12)[0]
    run, features = run_scoring(harness, project, file)
    ours = features.pop("texts")
    videos = np.stack([frames.mean(0) for frames in features.values()])
    videos /= np.linalg.norm(videos, axis=1, keepdims=True)
    exact = run_siglip(harness, "reference", "query", texts=file, wordings=WORDINGS)[1]

    def fidelity(embeddings: Any) -> str:
        same = (embeddings @ videos.T).argmax(1) == (exact @ videos.T).argmax(1)
        return f"{least_cosine(embeddings, exact)}, same first video {same.mean():.1%}"

    rate = (len(texts) // WORDINGS - 1) / float(run.output)
    timings = [Timing(harness.our_name, rate, run.peak_megabytes, fidelity(ours))]
    for peer in siglip_peers(harness):
        run, theirs = run_siglip(harness, peer, "query", texts=file, wordings=WORDINGS)
        timings.append(peer_timing(run, fidelity(theirs)))
    return f"Score a query in {WORDINGS} wordings on an indexed video", "queries/s", timings


def write_captions(file: Path, rows: list[tuple[str, str]]) -> Path:
    with file.open("w", newline="") as stream:
        csv.writer(stream).writerows([("video", "text"), *rows])
    return file


def rewrite(harness: Harness, workloads: Workloads) -> Row:
    texts = workloads.texts(workloads.queries)
    few = texts[:QUERIES_FOR_SLOW_REWRITERS]
    timings = []
    for preset, chosen in (("default", texts), ("language-model", few)):
        project = harness.scratch / f"rewrite-{preset}"
        captions = write_captions(harness.scratch / f"{preset}.csv", [("video", text) for text in chosen])
        harness.paralens("import", project, "--queries", captions)
        run = harness.paralens("rewrite", "--project", project, "--preset", preset)
        name = f"{harness.our_name}, {preset}, {len(chosen)} queries"
        timings.append(Timing(name, len(chosen) / run.seconds, run.peak_megabytes))
    timings += [
        peer_timing(harness.peer("rewrite", texts=few, shares_prefix=shares)) for shares in (False, True)
    ]
    return "Rewrite queries, critics included", "queries/s", timings


def score(harness: Harness, _: Workloads) -> Row:
    texts, videos = 20_000, 1_000
    own = np.arange(texts) * videos // texts
    truth = write_captions(
        harness.scratch / "truth.csv", [(f"video{v}", f"text {t}") for t, v in enumerate(own)]
    )
    matrix = harness.scratch / "scores.npy"
    # In blocks, because a child process counts this one's memory as its own until it starts.
    with matrix.open("wb") as stream:
        np.lib.format.write_array_header_1_0(
            stream, {"descr": "<f4", "fortran_order": False, "shape": (texts, videos)}
        )
        random = np.random.default_rng(0)
        for block in np.split(own, 100):
            scores = random.standard_normal((len(block), videos), dtype=np.float32)
            scores[np.arange(len(block)), block] += 2.5
            stream.write(scores.tobytes())

    def quickest(run: Callable[[], Finished]) -> Finished:
        return min((run() for _ in range(3)), key=lambda each: each.seconds)

    ours = quickest(lambda: harness.paralens("score", "--truth", truth, "--predictions", matrix))
    theirs = quickest(lambda: harness.peer("score", truth=truth, matrix=matrix))
    gap = max(abs(ours.fields["metrics"][name] - each["value"]) for name, each in theirs.fields.items())
    timings = [
        Timing("ParaLens", 1 / ours.seconds, ours.peak_megabytes, f"largest gap between metrics {gap:.1g}"),
        Timing("NumPy, start-up included", 1 / theirs.seconds, theirs.peak_megabytes),
    ]
    return f"Score {texts:,} texts against {videos:,} videos, with intervals", "runs/s", timings


ROWS: dict[str, Callable[[Harness, Workloads], Row]] = {
    "clips": index_clips,
    "long": index_long,
    "encode": encode,
    "query": query,
    "rewrite": rewrite,
    "score": score,
    **{model: partial(training, f"{model}-small") for model in ("mmn", "xpool", "justask")},
}
