"""One `transformers` model, as a worker and by files, against the built-in one. Needs requirements-long.txt."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "packaging/python"
CHECKPOINT = ROOT / "tests/reference/tiny/siglip"
COLOURS = ["red", "green", "blue", "yellow", "white", "black", "orange", "purple", "pink", "brown", "cyan"]


class RoadsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def call(self, *command: object) -> str:
        environment = os.environ | {"XDG_CONFIG_HOME": str(self.folder)}
        return subprocess.check_output(list(map(str, command)), cwd=self.folder, env=environment, text=True)

    def paralens(self, command: str, *arguments: object) -> Any:
        program = os.environ["PARALENS_PROGRAM"]
        return json.loads(self.call(program, command, "--json", "--precision", "fp32", *arguments))

    def test_both_roads_lead_to_the_built_in_table(self) -> None:
        (self.folder / "videos").mkdir()
        queries, variants = ["key,video_id,sentence"], ["id,variant,kind,component"]
        for colour in COLOURS:
            source = f"color=c={colour}:s=64x48:d=2,drawbox=0:0:{4 * len(colour)}:20:gray:fill"
            self.call("ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, f"videos/{colour}.mp4")
            queries.append(f"{colour},{colour},a person opens the {colour} door")
            variants.append(f"{colour},the {colour} door is opened,positive,")
            variants.append(f"{colour},a dog opens the {colour} door,negative,subject")
        (self.folder / "test.csv").write_text("\n".join(queries))
        (self.folder / "variants.csv").write_text("\n".join(variants))
        self.paralens("import", "p", "--videos=videos", "--queries=test.csv", "--variants=variants.csv")
        self.paralens("index", "p", "--encoder", CHECKPOINT)
        self.paralens("freeze", "p", "roads", "--from=outside")

        self.paralens("attach", "live", "--", sys.executable, EXAMPLES / "dual_encoder_worker.py", CHECKPOINT)
        self.paralens("export", "p", "--queries=exported.csv")
        self.call(sys.executable, EXAMPLES / "score_matrix.py", CHECKPOINT, "exported.csv", "videos", "m.npy")
        self.paralens("import", "p", "--predictions=m.npy", "--model=files")

        built_in, live, files = (
            self.paralens("evaluate", "p", "--set=roads", "--model", model)["metrics"]
            for model in ["siglip", "live", "files"]
        )
        self.assertEqual(len(built_in), 6)
        self.assertEqual(live, built_in)
        self.assertEqual(files, built_in)
