"""What the peers that run networks share."""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

import torch

SETTINGS: dict[str, Any] = json.loads(sys.argv[1])
DEVICE: str = SETTINGS["device"]
_FEATURES = torch.cpu.get_capabilities()
HAS_BF16 = DEVICE == "cuda" or any(_FEATURES.get(name) for name in ("avx512_bf16", "amx_bf16"))
FASTEST_TYPE, FASTEST_NAME = (torch.bfloat16, "bf16") if HAS_BF16 else (torch.float32, "fp32")


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def report(name: str, rate: float) -> None:
    print(json.dumps({"name": name, "rate": rate}))
