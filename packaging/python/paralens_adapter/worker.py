"""The worker's side of the protocol."""

import base64
import functools
import json
import os
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TextIO

Span = tuple[float, float]


@dataclass(frozen=True)
class Video:
    name: str
    file: str | None
    features: str | None
    duration: float


@dataclass(frozen=True)
class Frame:
    """An upright picture: rows from the top, three bytes a pixel."""

    width: int
    height: int
    rgb: bytes


_REPLY_KEYS = {
    "embed_texts": "embeddings",
    "embed_frames": "embeddings",
    "ground": "spans",
    "score": "logits",
    "answer": "logits",
}

# In the order in which a model's methods take them.
_ARGUMENTS: dict[str, Callable[[Any], object]] = {
    "video": lambda video: Video(video["name"], video["file"], video["features"], video["duration"]),
    "span": lambda span: span and tuple(span),
    "texts": list,
    "question": str,
    "options": list,
    "frames": lambda frames: [Frame(f["width"], f["height"], base64.b64decode(f["rgb"])) for f in frames],
}

_sending = threading.Lock()


@functools.cache
def reserve_streams() -> tuple[TextIO, TextIO]:
    """Keeps standard input and output for the protocol. Call it before loading anything that prints.

    From here on print(), native libraries and child processes write to standard error, and read nothing.
    """
    streams = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return streams


def still_working() -> None:
    """Renews ParaLens's patience, from any thread, during a long load or request."""
    _send(_line({"working": True}))


def serve(model: Any) -> None:
    """Answers requests until ParaLens closes the input.

    `model` has a `revision`, perhaps a `name` and a `logit_scale`, and any of these methods, which may return
    lists, arrays or tensors:

        embed_texts(texts), embed_frames(frames)    a row of numbers for each
        ground(video, texts)                        for each text, some (start, end, score)
        score(video, span, texts)                   a logit for each text
        answer(video, span, question, options)      a logit for each option
    """
    requests, _ = reserve_streams()
    greeting = {
        "paralens": 1,
        "name": getattr(model, "name", type(model).__name__),
        "revision": str(model.revision),
        "abilities": [method for method in _REPLY_KEYS if callable(getattr(model, method, None))],
        "logit_scale": float(getattr(model, "logit_scale", 1)),
    }
    _send(_line(greeting))
    for request in map(json.loads, requests):
        try:
            reply = _line({"id": request["id"], **_call(model, request)})
        except Exception:  # noqa: BLE001 - whatever the model raises fails this request only
            reply = _line({"id": request["id"], "error": traceback.format_exc()})
        _send(reply)


def _call(model: Any, request: dict[str, Any]) -> dict[str, object]:
    key = _REPLY_KEYS[request["method"]]
    arguments = [read(request[name]) for name, read in _ARGUMENTS.items() if name in request]
    result = getattr(model, request["method"])(*arguments)
    return {key: [_packed(_plain(row)) for row in result] if key == "embeddings" else _plain(result)}


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _packed(row: list[float]) -> str:
    return base64.b64encode(struct.pack(f"<{len(row)}f", *row)).decode()


def _line(message: object) -> str:
    return json.dumps(message, allow_nan=False) + "\n"


def _send(line: str) -> None:
    _, replies = reserve_streams()
    with _sending:
        replies.write(line)
        replies.flush()
