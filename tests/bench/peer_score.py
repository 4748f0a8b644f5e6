"""Retrieval metrics in both directions, with intervals from resampling the videos, in NumPy."""

import csv
import json
import sys
from typing import Any

import numpy as np

RESAMPLES = 2000


def ranks_among(scores: Any, own: Any) -> Any:
    """Tied ranks are averaged."""
    return (np.count_nonzero(scores > own, axis=1) + np.count_nonzero(scores >= own, axis=1) + 1) / 2


def metrics(ranks: Any, videos: Any, draws: Any) -> dict[str, Any]:
    """Each row of `draws` says how often each video counts."""
    levels, level_of = np.unique(ranks, return_inverse=True)
    by_video = np.zeros((draws.shape[1], len(levels)), np.float32)
    np.add.at(by_video, (videos, level_of), 1)
    counts = draws @ by_video
    below = counts.cumsum(1)
    total = below[:, -1]
    middles = [levels[(below < np.floor(total / 2 + half)[:, None]).sum(1)] for half in (0.5, 1)]
    recalls = {
        f"R{k}": 100 * counts[:, levels < (k + 1 if k > 1 else 1.5)].sum(1) / total for k in (1, 5, 10)
    }
    return recalls | {"MdR": (middles[0] + middles[1]) / 2, "MnR": counts @ levels / total}


def main() -> None:
    settings = json.loads(sys.argv[1])
    columns: dict[str, int] = {}
    with open(settings["truth"], newline="") as stream:
        own = np.array([columns.setdefault(row["video"], len(columns)) for row in csv.DictReader(stream)])
    scores, count = np.load(settings["matrix"]), len(columns)
    picks = np.random.default_rng(0).integers(count, size=(RESAMPLES, count))
    draws = np.array([np.ones(count), *(np.bincount(row, minlength=count) for row in picks)], np.float32)

    starts = np.flatnonzero(np.diff(own, prepend=-1))
    best_captions = np.maximum.reduceat(scores, starts).T
    directions = {
        "t2v": metrics(ranks_among(scores, scores[np.arange(len(own)), own, None]), own, draws),
        "v2t": metrics(
            ranks_among(best_captions, best_captions.diagonal()[:, None]), np.arange(count), draws
        ),
    }
    results = {
        f"{direction}/{name}": {
            "value": float(values[0]),
            "interval": np.percentile(values[1:], [2.5, 97.5]).tolist(),
        }
        for direction, each in directions.items()
        for name, values in each.items()
    }
    print(json.dumps(results))


if __name__ == "__main__":
    main()
