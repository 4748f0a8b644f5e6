"""tidy.py ROOT BUILD CACHE: runs clang-tidy on each translation unit that has changed since it passed."""

import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def key_of(command: str, root: Path, build: Path) -> str:
    """Covers the tool, its settings, the flags and every file read, but not where the checkout lies."""
    target = command.rpartition(" -o ")[2].partition(" -c ")[0]
    digest = hashlib.sha256((output_of(TIDY, "--version") + (root / ".clang-tidy").read_text()).encode())
    digest.update(command.replace(str(build), "").replace(str(root), "").encode())
    for line in output_of("ninja", "-C", build, "-t", "deps", target).splitlines()[1:]:
        path = (build / line.strip()).resolve()
        if path.is_file() and not path.is_relative_to(build):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def passes(source: str, command: str, root: Path, build: Path, cache: Path) -> bool:
    stamp = cache / key_of(command, root, build)
    if stamp.exists():
        return True
    # The compiler's own warnings are checked by the build.
    options = ["--quiet", f"--config-file={root / '.clang-tidy'}", "--extra-arg=-w", f"-p={build}"]
    result = subprocess.run([TIDY, *options, source], capture_output=True, text=True, check=False)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    root, build, cache = (Path(argument).resolve() for argument in sys.argv[1:])
    cache.mkdir(parents=True, exist_ok=True)
    units = [
        (entry["file"], entry["command"])
        for entry in json.loads((build / "compile_commands.json").read_text())
        if "/Unity/" in entry["file"] or not Path(entry["file"]).is_relative_to(build)
        if not entry["file"].endswith(".cu")  # clang does not know nvcc's options
    ]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        verdicts = list(pool.map(lambda unit: passes(unit[0], unit[1], root, build, cache), units))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} translation units are clean")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
