"""Scores each sentence of an MSR-VTT style CSV against each of its videos, with SigLIP or CLIP.

It stands for a researcher's own script, so it shares no code with ParaLens. It holds a whole clip in memory.
"""

import argparse
import bisect
import csv
from pathlib import Path

import av
import numpy
import torch
from PIL import Image
from torch.nn.functional import normalize
from transformers import AutoModel, AutoProcessor


def sample_frames(file: Path, count: int) -> list[Image.Image]:
    """The frames on screen at the middles of equal bins."""
    with av.open(str(file)) as container:
        frames = list(container.decode(video=0))
        # A clip's pixels may not be square.
        width = round(frames[0].width * (container.streams.video[0].sample_aspect_ratio or 1))
    starts = [frame.time - frames[0].time for frame in frames]
    duration = starts[-1] + float(frames[-1].duration * frames[-1].time_base)
    # A frame that starts on a middle counts, though its timestamp is rounded.
    middles = [duration * (index + 0.5) / count + 6e-4 for index in range(count)]
    chosen = [frames[bisect.bisect(starts, middle) - 1] for middle in middles]
    return [frame.to_image(width=width, interpolation="BICUBIC") for frame in chosen]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", help="a folder, or a name such as google/siglip-base-patch16-224")
    parser.add_argument("captions", type=Path, help="a CSV with the columns video_id and sentence")
    parser.add_argument("videos", type=Path, help="the folder that holds VIDEO_ID.mp4")
    parser.add_argument(
        "output", type=Path, help="a .npy of cosines: sentences by videos, as they first appear"
    )
    parser.add_argument("--frames", type=int, default=12)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--dtype", default="float32", choices=["float32", "bfloat16", "float16"])
    options = parser.parse_args()

    with options.captions.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    processor = AutoProcessor.from_pretrained(options.checkpoint)
    network = AutoModel.from_pretrained(options.checkpoint, dtype=options.dtype).to(options.device).eval()
    torch.set_grad_enabled(False)

    videos = []
    for name in dict.fromkeys(row["video_id"] for row in rows):
        images = sample_frames(options.videos / f"{name}.mp4", options.frames)
        pixels = processor.image_processor(images, return_tensors="pt").pixel_values
        frames = network.get_image_features(pixels.to(network.device, network.dtype)).pooler_output
        videos.append(normalize(frames.float()).mean(0))

    tokens = processor.tokenizer(
        [row["sentence"] for row in rows],
        padding="max_length",
        truncation=True,
        max_length=network.config.text_config.max_position_embeddings,
        return_tensors="pt",
    ).input_ids
    texts = [network.get_text_features(batch.to(network.device)).pooler_output for batch in tokens.split(64)]
    cosines = normalize(torch.cat(texts).float()) @ normalize(torch.stack(videos)).T
    numpy.save(options.output, cosines.cpu().numpy())


if __name__ == "__main__":
    main()
