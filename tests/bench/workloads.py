"""The videos and texts to work on: the user's, or else made here and kept in the cache."""

import argparse
import itertools
import random
import subprocess
from pathlib import Path

SUBJECTS = ["a man", "a young woman", "the old cook", "a child", "someone", "a girl in a red coat"]
ACTIONS = ["opens the door", "is slicing an onion", "throws a ball", "reads a book", "is washing a cup"]
ACTIONS += ["closes a laptop", "is playing the guitar", "puts a bag on the table", "talks to a friend"]
PLACES = ["", " in the kitchen", " near the window", " and then sits down", " while music plays"]


class Workloads:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments = arguments
        self.queries: int = arguments.queries

    def made(self, name: str, *options: str) -> Path:
        file = Path(self.arguments.cache) / name
        if not file.exists():
            partial = file.with_suffix(".partial.mp4")
            subprocess.run(["ffmpeg", "-v", "error", "-nostdin", "-y", *options, partial], check=True)
            partial.rename(file)
        return file

    def moving_pattern(self, name: str, size: str, hue: int, bit_rate: str) -> Path:
        """Ten seconds of H.264. The noise makes the decoder work as it does on a camera's pictures."""
        source = f"testsrc2=s={size}:r=30:d=10,hue=h={hue},noise=alls=6:allf=t"
        return self.made(
            name, "-f", "lavfi", "-i", source, "-c:v", "libx264", "-preset", "fast", "-b:v", bit_rate
        )

    def clips(self) -> list[Path]:
        count = self.arguments.clips
        if self.arguments.videos:
            files = sorted(Path(self.arguments.videos).resolve().iterdir())
            return [file for file in files if file.suffix in (".mp4", ".mkv", ".webm", ".avi", ".mov")][
                :count
            ]
        return [
            self.moving_pattern(f"clip{index}.mp4", "320x240", 11 * index, "400k") for index in range(count)
        ]

    def long_video(self) -> Path:
        if self.arguments.long:
            return Path(self.arguments.long).resolve()
        part = self.moving_pattern("part.mp4", "1920x1080", 0, "5M")
        return self.made("long.mp4", "-stream_loop", "59", "-i", str(part), "-c", "copy")

    def texts(self, count: int) -> list[str]:
        """Distinct, since ParaLens would not work on a text twice."""
        if self.arguments.texts:
            lines = [line.strip() for line in Path(self.arguments.texts).read_text().splitlines()]
            return list(dict.fromkeys(filter(None, lines)))[:count]
        texts = [f"{who} {does}{where}" for who, does, where in itertools.product(SUBJECTS, ACTIONS, PLACES)]
        return random.Random(0).sample(texts, min(count, len(texts)))
