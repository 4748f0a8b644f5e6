"""The speed of `transformers` in bf16, on the work that benchmark.cpp times."""

import time
from collections.abc import Callable
from pathlib import Path

import torch

from expectations import family_of, load_model

TEXT_TOKENS = 16
PREFIX_TOKENS = 128
NEW_TOKENS = 16


def report(folder: Path, unit: str, count: int, work: Callable[[], object]) -> None:
    work()
    work()
    rounds, start = 0, time.perf_counter()
    while time.perf_counter() - start < 2:
        work()
        rounds += 1
    print(f"{folder.name:28} {unit:12} {rounds * count / (time.perf_counter() - start):.1f}")


def benchmark(folder: Path, device: str, batch: int) -> None:
    """Inputs start, and outputs end, in the processor's memory."""
    family, model = family_of(folder), load_model(folder, device, torch.bfloat16)

    def ids(length: int) -> torch.Tensor:
        return torch.full((batch, length), 7).to(device)

    if family in ("siglip", "clip"):
        side = model.config.vision_config.image_size
        frames = torch.randint(256, (batch, 3, side, side), dtype=torch.uint8)
        length = model.config.text_config.max_position_embeddings if family == "siglip" else TEXT_TOKENS

        def encode_frames() -> object:
            pixels = (frames.to(device) / 127.5 - 1).bfloat16()
            return model.get_image_features(pixels).pooler_output.cpu()

        report(folder, "frames/s", batch, encode_frames)
        report(folder, "texts/s", batch, lambda: model.get_text_features(ids(length)).pooler_output.cpu())
    elif family == "bert":
        report(folder, "texts/s", batch, lambda: model(ids(TEXT_TOKENS)).last_hidden_state.mean(1).cpu())
    elif family == "roberta":
        report(folder, "pairs/s", batch, lambda: model(ids(2 * TEXT_TOKENS)).logits.softmax(-1).cpu())
    else:

        def complete() -> object:
            prompts = ids(PREFIX_TOKENS + TEXT_TOKENS)
            return model.generate(
                prompts, do_sample=False, min_new_tokens=NEW_TOKENS, max_new_tokens=NEW_TOKENS, pad_token_id=0
            ).cpu()

        report(folder, "tokens/s", batch * NEW_TOKENS, complete)
