"""Writes the checkpoints and the outputs of `transformers` that our networks are compared with."""

import argparse
import json
from pathlib import Path
from typing import Any

import torch
import transformers

from checkpoints import FULL_SIZE, TINY, write_checkpoint
from expectations import expectations
from timing import benchmark

HERE = Path(__file__).parent


def write_expectations(folder: Path, file: Path, device: str) -> None:
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(expectations(folder, device), separators=(",", ":")) + "\n")


def main() -> None:
    torch.set_grad_enabled(False)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cpu")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("tiny", help="rewrite the fixtures in tiny/")
    real = commands.add_parser("real", help="rewrite real/NAME.json for each pretrained model's folder")
    real.add_argument("folders", type=Path, nargs="+")
    full = commands.add_parser("full-size", help="write random weights of the real shapes (about 5 GB)")
    full.add_argument("folder", type=Path)
    timed = commands.add_parser("benchmark", help="time transformers in bf16")
    timed.add_argument("--batch", type=int, default=64)
    timed.add_argument("folders", type=Path, nargs="+")
    arguments = parser.parse_args()

    logging: Any = transformers.logging
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    torch.backends.cudnn.allow_tf32 = False
    if arguments.command == "real":
        for folder in arguments.folders:
            write_expectations(folder, HERE / "real" / f"{folder.name}.json", arguments.device)
    elif arguments.command == "benchmark":
        for folder in arguments.folders:
            benchmark(folder, arguments.device, arguments.batch)
    else:
        root, shapes = (HERE / "tiny", TINY) if arguments.command == "tiny" else (arguments.folder, FULL_SIZE)
        for family, settings in shapes.items():
            write_checkpoint(root / family, family, settings, arguments.device)
            write_expectations(root / family, root / family / "expected.json", arguments.device)


if __name__ == "__main__":
    main()
