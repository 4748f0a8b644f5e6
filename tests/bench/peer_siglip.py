"""SigLIP in `transformers`, compiled or not, and in OpenVINO. "reference" is fp32 with Pillow's resize."""

import itertools
import queue
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import av
import numpy as np
import torch
import transformers
from PIL import Image

from peer_tools import DEVICE, FASTEST_NAME, FASTEST_TYPE, SETTINGS, report, seconds_of

PEER, FOLDER = SETTINGS["peer"], SETTINGS["models"]["siglip"]
IS_REFERENCE = PEER == "reference"
NAME = f"{PEER}, {FASTEST_NAME}"
SIDE, TOKENS = 224, 64

Encoder = Callable[[Any], Any]


def load_encoder(tower: str, example: Any) -> Encoder:
    """From bytes or token ids in the processor's memory to embeddings of unit length there."""
    in_openvino = PEER == "OpenVINO"
    precision = torch.float32 if IS_REFERENCE or in_openvino else FASTEST_TYPE

    def load() -> Any:
        kind = transformers.SiglipVisionModel if tower == "vision" else transformers.SiglipTextModel
        return kind.from_pretrained(FOLDER, dtype=precision).to(DEVICE)

    def network_input(batch: Any) -> Any:
        return (batch.to(DEVICE) / 127.5 - 1).to(precision) if tower == "vision" else batch.to(DEVICE)

    if in_openvino:
        import openvino

        torch.set_num_threads(1)  # or its idle threads would spin beside those of OpenVINO

        file = Path(SETTINGS["cache"]) / f"siglip-{tower}-{openvino.__version__.split('-')[0]}.xml"
        if not file.exists():
            openvino.save_model(openvino.convert_model(load(), example_input=network_input(example)), file)
        compiled = openvino.compile_model(file, "CPU", {"PERFORMANCE_HINT": "LATENCY"})

        def pooled(batch: Any) -> Any:
            return torch.from_numpy(compiled(network_input(batch).contiguous().numpy())[1])
    else:
        model = torch.compile(load()) if PEER == "torch.compile" else load()

        def pooled(batch: Any) -> Any:
            return model(network_input(batch)).pooler_output

    return lambda batch: torch.nn.functional.normalize(pooled(batch).float(), dim=1).cpu()


def blank_frames(count: int) -> Any:
    return torch.randint(256, (count, 3, SIDE, SIDE), dtype=torch.uint8)


def best_batch(encode: Encoder) -> int:
    def seconds_a_frame(size: int) -> float:
        work = partial(encode, blank_frames(size))
        work()
        return seconds_of(work) / size

    return (
        4 if IS_REFERENCE else min((64, 128, 256) if DEVICE == "cuda" else (2, 4, 8, 16), key=seconds_a_frame)
    )


def resized(frame: Any, aspect: float) -> Any:
    pixels = frame.to_ndarray(format="rgb24", width=round(frame.width * aspect), interpolation="BICUBIC")
    if IS_REFERENCE:
        pixels = np.array(Image.fromarray(pixels).resize((SIDE, SIDE), Image.Resampling.BICUBIC))
        return torch.from_numpy(pixels).permute(2, 0, 1)
    # Quicker than Pillow. FFmpeg has another filter, which moves the embeddings too far.
    planes = torch.from_numpy(pixels)[None].permute(0, 3, 1, 2)
    return torch.nn.functional.interpolate(planes, (SIDE, SIDE), mode="bicubic", antialias=True)[0]


def frames_of(file: str) -> Iterator[Any]:
    """The frame on screen at the middle of each bin, as ParaLens takes them."""
    with av.open(file) as container:
        stream = container.streams.video[0]
        stream.thread_type = "AUTO"
        duration = float(stream.duration * stream.time_base) if stream.duration else container.duration / 1e6
        count = SETTINGS["frames"] or max(1, round(duration))
        width = duration / count if SETTINGS["frames"] else 1
        edges = [index * width for index in range(count)] + [duration]
        frames = container.decode(stream)
        shown, following = next(frames), next(frames, None)
        origin = shown.time
        for start, end in itertools.pairwise(edges):
            while following is not None and following.time - origin <= (start + end) / 2 + 6e-4:
                shown, following = following, next(frames, None)
            yield resized(shown, float(stream.sample_aspect_ratio or 1))


def index() -> Any:
    encode = load_encoder("vision", blank_frames(2))
    size = best_batch(encode)
    ready: queue.Queue[Any] = queue.Queue(4)
    embeddings = []

    def decode() -> None:
        try:
            frames = itertools.chain.from_iterable(map(frames_of, SETTINGS["videos"]))
            wanted = itertools.islice(frames, SETTINGS["limit"])
            while batch := list(itertools.islice(wanted, size)):
                ready.put(torch.from_numpy(np.stack(batch)))
        finally:
            ready.put(None)

    def work() -> None:
        threading.Thread(target=decode, daemon=True).start()
        while (batch := ready.get()) is not None:
            embeddings.append(encode(batch))

    seconds = seconds_of(work)
    report(f"PyAV and {NAME}, batch {size}", sum(map(len, embeddings)) / seconds)
    return torch.cat(embeddings)


def encode_only() -> Any:
    encode = load_encoder("vision", blank_frames(2))
    frames = blank_frames(best_batch(encode))
    rounds, seconds = 0, 0.0
    while seconds < 2:
        rounds, seconds = rounds + 1, seconds + seconds_of(partial(encode, frames))
    report(f"{NAME}, batch {len(frames)}", rounds * len(frames) / seconds)
    return encode(frames[:1])


def query() -> Any:
    texts, size = Path(SETTINGS["texts"]).read_text().splitlines(), SETTINGS["wordings"]
    tokenizer = transformers.AutoTokenizer.from_pretrained(FOLDER)

    def ids(first: int) -> Any:
        batch = texts[first : first + size]
        return tokenizer(
            batch, padding="max_length", truncation=True, max_length=TOKENS, return_tensors="pt"
        ).input_ids

    encode = load_encoder("text", ids(0))
    embeddings = [encode(ids(0))]
    video = torch.randn(12, embeddings[0].shape[1])

    def work() -> None:
        for first in range(size, len(texts), size):
            embeddings.append(encode(ids(first)))
            (embeddings[-1] @ video.T).argmax(1)

    seconds = seconds_of(work)
    report(NAME, (len(embeddings) - 1) / seconds)
    return torch.cat(embeddings)


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    np.save(
        SETTINGS["output"],
        {"index": index, "encode": encode_only, "query": query}[SETTINGS["work"]]().numpy(),
    )
