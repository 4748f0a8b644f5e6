"""A noisy model with every ability, for tests/unit/external/adapter_test.cpp."""

import os
import subprocess

import torch
from paralens_adapter import Frame, Span, Video, serve, still_working


class Toy:
    revision = 7
    logit_scale = torch.tensor(12.5)

    def embed_texts(self, texts: list[str]) -> torch.Tensor:
        print("from Python", flush=True)
        os.write(1, b"from a native library\n")
        subprocess.run(["sh", "-c", "cat; echo from a child"], check=True)
        still_working()
        return torch.tensor([[len(text), 4] for text in texts], dtype=torch.bfloat16)

    def embed_frames(self, frames: list[Frame]) -> list[tuple[int, int]]:
        return [(frame.rgb[-1], frame.height) for frame in frames]

    def ground(self, video: Video, texts: list[str]) -> list[list[tuple[int, float, torch.Tensor]]]:
        return [[(len(text), video.duration, torch.tensor(0.5))] for text in texts]

    def score(self, video: Video, span: Span | None, texts: list[str]) -> list[float]:
        return [float(text) + (span[1] if span else video.duration) for text in texts]

    def answer(self, video: Video, span: Span | None, question: str, options: list[str]) -> list[int]:
        return [question.count(option) for option in options]


if __name__ == "__main__":
    print("while loading")
    serve(Toy())
