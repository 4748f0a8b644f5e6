"""Times ParaLens beside its peers in Python, and prints the ratio, the peak memory and the fidelity."""

import argparse
import tempfile
from pathlib import Path

from harness import Harness, Timing
from rows import ROWS
from workloads import Workloads


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("packaging/bench.sh", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--cache", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    parser.add_argument("--videos", type=Path, help="a folder of short clips; else they are made")
    parser.add_argument("--long", type=Path, help="a long video; else 10 minutes at 1080p are made")
    parser.add_argument("--texts", type=Path, help="a file with one caption a line; else they are made")
    parser.add_argument("--clips", type=int, default=30, help="how many to index (default 30)")
    parser.add_argument("--queries", type=int, default=100, help="how many to rewrite (default 100)")
    return parser.parse_args()


def print_row(title: str, unit: str, timings: list[Timing]) -> None:
    """The first timing is ours, and each ratio is its speed over that line's."""
    print(f"\n{title}\n  {'':44}{unit:>12}{'ratio':>8}{'peak MB':>9}  fidelity")
    for timing in timings:
        ratio = "" if timing is timings[0] else f"{timings[0].rate / timing.rate:.2f}"
        print(
            f"  {timing.name:44}{timing.rate:12.2f}{ratio:>8}{timing.peak_megabytes:9.0f}  {timing.fidelity}",
            flush=True,
        )


def main() -> None:
    arguments = parse_arguments()
    arguments.cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=arguments.cache) as scratch:
        harness = Harness(arguments.programs, arguments.cache, Path(scratch), arguments.device)
        workloads = Workloads(arguments)
        print(harness.describe(), flush=True)
        for name in arguments.rows:
            print_row(*ROWS[name](harness, workloads))


if __name__ == "__main__":
    main()
