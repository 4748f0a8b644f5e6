"""Tunes the text tower of SigLIP or CLIP on a training pack of captions, with the bridging loss."""

import argparse
import functools
import random
from pathlib import Path

import torch
from dual_encoder_worker import DualEncoder
from paralens_adapter import Claim, PackItem, read_pack
from paralens_adapter.bridging import bridging_loss
from paralens_adapter.frames import read_frames
from torch.nn.functional import cross_entropy, normalize

LAMBDA = 0.1


def logits(model: DualEncoder, videos: torch.Tensor, claims: list[Claim]) -> torch.Tensor:
    """Claims by videos, or one for each claim if `videos` is a single embedding."""
    texts = normalize(model.embed_texts([claim.text for claim in claims]))
    return model.logit_scale * torch.inner(texts, videos)


def stand_in(item: PackItem) -> Claim:
    rewrites = item.positives[1:]
    return item.claim(random.choice(rewrites).text if rewrites and random.random() < 0.5 else item.text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint")
    parser.add_argument("pack", type=Path)
    parser.add_argument("videos", type=Path, help="the folder that holds VIDEO.mp4")
    parser.add_argument("output", type=Path, help="a folder for the tuned checkpoint and losses.jsonl")
    parser.add_argument("--steps", type=int, default=100)
    parser.add_argument("--batch", type=int, default=8)
    parser.add_argument("--rate", type=float, default=1e-6)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    random.seed(options.seed)
    items = read_pack(options.pack)
    model = DualEncoder(options.checkpoint, options.device)
    optimizer = torch.optim.AdamW(model.network.text_model.parameters(), lr=options.rate)

    @functools.cache
    def embedding_of(video: str) -> torch.Tensor:
        with torch.no_grad():
            frames = model.embed_images(read_frames(options.videos / f"{video}.mp4", 12))
        return normalize(normalize(frames).mean(0), dim=0)

    options.output.mkdir(parents=True, exist_ok=True)
    with (options.output / "losses.jsonl").open("w", encoding="utf-8") as log:
        for step in range(options.steps):
            batch = random.sample(items, min(options.batch, len(items)))
            names = sorted({item.video for item in batch})
            scores = logits(model, torch.stack([*map(embedding_of, names)]), [*map(stand_in, batch)])
            truth = torch.tensor([names.index(item.video) for item in batch], device=scores.device)
            loss = cross_entropy(scores, truth)
            for item in batch:
                logits_of = functools.partial(logits, model, embedding_of(item.video))
                loss = loss + LAMBDA / len(batch) * bridging_loss(item, logits_of, log=log, step=step)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
    model.network.save_pretrained(options.output)
    model.processor.save_pretrained(options.output)


if __name__ == "__main__":
    main()
