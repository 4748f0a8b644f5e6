"""Runs each contender in a process of its own, so that it has the machine and its memory is its own."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent


@dataclass
class Timing:
    name: str
    rate: float
    peak_megabytes: float
    fidelity: str = ""


Row = tuple[str, str, list[Timing]]


@dataclass
class Finished:
    output: str
    seconds: float
    peak_megabytes: float

    @property
    def fields(self) -> Any:
        return json.loads(self.output)


class Harness:
    def __init__(self, programs: Path, cache: Path, scratch: Path, device: str) -> None:
        self.programs, self.cache, self.scratch, self.device = programs, cache, scratch, device
        # A cache of its own, or ParaLens would reuse what the language model wrote in an earlier run.
        (scratch / "paralens").mkdir()
        (scratch / "paralens" / "models").symlink_to(cache.parent / "models")
        os.environ.setdefault("HF_HOME", str(cache.parents[1] / "huggingface"))
        os.environ["XDG_CACHE_HOME"] = str(scratch)
        listing = self.paralens("models").fields
        self.device, self.precision = listing["device"], listing["precision"]
        self.models: dict[str, str] = {model["name"]: model["folder"] for model in listing["models"]}
        self.our_name = f"ParaLens, {self.precision}"

    def describe(self) -> str:
        cores = len(os.sched_getaffinity(0))
        return f"On {self.device}, with {cores} cores. The load before the start is {os.getloadavg()[0]:.2f}."

    def run(self, *command: object) -> Finished:
        with (self.scratch / "errors.txt").open("w+") as errors:
            start = time.perf_counter()
            words = [str(word) for word in command]
            process = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=errors, text=True)
            output = process.stdout.read() if process.stdout else ""
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode != 0:
                errors.seek(0)
                sys.exit(f"{' '.join(words)[:200]} failed:\n{output}{errors.read()}")
            return Finished(output, time.perf_counter() - start, usage.ru_maxrss / 1024)

    def paralens(self, *arguments: object) -> Finished:
        return self.run(self.programs / "paralens", *arguments, "--json", "--device", self.device)

    def peer(self, script: str, **settings: object) -> Finished:
        """A peer prints JSON, and times its own work, which leaves out its start-up and its tuning."""
        settings |= {"device": self.device, "models": self.models, "cache": self.cache}
        # Threads that spin while they wait would take the cores from the peer's own decoder.
        waiting = ["env", "OMP_WAIT_POLICY=PASSIVE"] if "videos" in settings else []
        return self.run(
            *waiting, sys.executable, "-B", HERE / f"peer_{script}.py", json.dumps(settings, default=str)
        )
