"""The frames of a video file that ParaLens itself takes."""

from pathlib import Path

import av
from PIL import Image

from .worker import Span

# Timestamps are rounded, in Matroska to the millisecond.
_ROUNDING_SECONDS = 6e-4


def read_frames(file: str | Path, count: int, span: Span | None = None) -> list[Image.Image]:
    """Cuts the span or the whole video into equal bins, and takes the upright frame at the middle of each."""
    start, end = span or (0, _duration_seconds(file))
    middles = [start + (end - start) * (index + 0.5) / count for index in range(count)]
    pictures = []
    with av.open(str(file)) as container:
        stream = container.streams.video[0]
        aspect = float(stream.sample_aspect_ratio or 1)
        frames = container.decode(stream)
        shown, following = next(frames), next(frames, None)
        origin = shown.time
        for middle in middles:
            while following is not None and following.time - origin <= middle + _ROUNDING_SECONDS:
                shown, following = following, next(frames, None)
            picture = shown.to_image(width=round(shown.width * aspect), interpolation="BICUBIC")
            pictures.append(picture.rotate(shown.rotation, expand=True))
    return pictures


def _duration_seconds(file: str | Path) -> float:
    """From the packets, since a header's figure may cover the sound as well."""
    with av.open(str(file)) as container:
        stream = container.streams.video[0]
        packets = [
            (packet.dts if packet.pts is None else packet.pts, packet.duration or 0)
            for packet in container.demux(stream)
            if packet.size > 0 and not packet.is_discard
        ]
        ticks = max(start + length for start, length in packets) - min(start for start, _ in packets)
        return float(ticks * stream.time_base)
