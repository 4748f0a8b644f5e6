"""The rows for an epoch of training, on random features of the real shapes."""

import csv
import itertools
import json
import random
from typing import Any

import numpy as np
from safetensors.numpy import save_file

from harness import Harness, Row, Timing
from workloads import Workloads

QUERIES, QUERIES_ON_A_VIDEO, SECONDS, EPOCHS = 900, 3, 30, 4


def made_queries(workloads: Workloads, asks: bool) -> list[dict[str, Any]]:
    draws = random.Random(0)
    texts = zip(range(QUERIES), itertools.cycle(workloads.texts(QUERIES)))
    answers = sorted({f"The {word}." for text in workloads.texts(30) for word in text.split()})[:40]
    return [
        {
            "number": number,
            "video": number // QUERIES_ON_A_VIDEO,
            "text": f"{text} {number % 7}",
            "span": [start := draws.uniform(0, 0.7), start + 0.3],
            "options": draws.sample(answers, 4) if asks else [],
        }
        for number, text in texts
    ]


def training(model: str, harness: Harness, workloads: Workloads) -> Row:
    retrieves, asks = model == "xpool-small", model == "justask-small"
    queries, width = made_queries(workloads, asks), 768 if retrieves else 512
    videos = QUERIES // QUERIES_ON_A_VIDEO
    project = harness.scratch / model
    table, listing, features = (project.with_suffix(suffix) for suffix in (".csv", ".json", ".safetensors"))
    frames = np.random.default_rng(0).standard_normal((videos, SECONDS, width), dtype=np.float32)
    save_file({f"video{index}": frames[index] for index in range(videos)}, features)
    listing.write_text(json.dumps(queries))
    with table.open("w", newline="") as stream:
        writer = csv.writer(stream)
        heading = [] if retrieves else ["start", "end"]
        writer.writerow(["split", "video", "text", *heading, *(["a0", "a1", "a2", "a3", "answer"] * asks)])
        for split, query in [
            ("val", queries[0] | {"text": "a test"}),
            *(("train", each) for each in queries),
        ]:
            span = [] if retrieves else [SECONDS * edge for edge in query["span"]]
            writer.writerow(
                [split, f"video{query['video']}", query["text"], *span, *query["options"], *[0] * asks]
            )
    encoder = ["--encoder", "siglip"] * retrieves
    harness.paralens("import", project, "--queries", table, "--features", features, "--stride", 1, *encoder)
    ours = harness.paralens(
        "train", project, "--model", model, "--recipe", "base", "--set", f"epochs={EPOCHS}"
    )
    run = ours.fields["runs"][0]
    peer = harness.peer(
        "train",
        model=model,
        own=run["settings"],
        queries=listing,
        width=width,
        videos_count=videos,
        epochs=EPOCHS,
    )
    rate = run["queries"] / min(epoch["seconds"] for epoch in run["epochs"])
    timings = [
        Timing("ParaLens", rate, ours.peak_megabytes),
        Timing(peer.fields["name"], peer.fields["rate"], peer.peak_megabytes),
    ]
    return f"Train {model} for an epoch", "queries/s", timings
