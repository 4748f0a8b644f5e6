"""Lets ParaLens test a model that runs in Python. See docs/workers.md.

These names need only the standard library. The modules frames, revision and bridging need PyAV or PyTorch.
"""

from .pack import Claim, PackItem, Positive, read_pack
from .worker import Frame, Span, Video, reserve_streams, serve, still_working

__all__ = [
    "Claim",
    "Frame",
    "PackItem",
    "Positive",
    "Span",
    "Video",
    "read_pack",
    "reserve_streams",
    "serve",
    "still_working",
]
