"""The examples in packaging/python, on tiny checkpoints. They need requirements-long.txt."""

import base64
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import numpy
import torch
import transformers
from blip2_worker import Blip2
from dual_encoder_worker import DualEncoder
from paralens_adapter.frames import read_frames
from torch.nn.functional import normalize

from expectations import pattern

ROOT = Path(__file__).resolve().parents[2]
TINY = ROOT / "tests/reference/tiny"


def run_example(name: str, *arguments: object, requests: list[Any] | None = None) -> list[Any]:
    command = [sys.executable, str(ROOT / "packaging/python" / name), *map(str, arguments)]
    lines = "".join(json.dumps({"id": 1} | request) + "\n" for request in requests or [])
    return [
        json.loads(line) for line in subprocess.check_output(command, input=lines, text=True).splitlines()
    ]


def ffmpeg(arguments: str, file: Path) -> Path:
    subprocess.run(
        ["ffmpeg", "-v", "error", "-y", *arguments.split(), file.name], cwd=file.parent, check=True
    )
    return file


def make_clip(file: Path, options: str = "") -> Path:
    """Ten seconds of blue, red on [4 s, 6 s), with a white square at the top left."""
    boxes = "drawbox=color=red:thickness=fill:enable='between(t,3.99,5.99)',drawbox=0:0:16:16:white:fill"
    return ffmpeg(f"-f lavfi -i color=c=blue:s=96x64:r=10:d=10,{boxes}{options}", file)


def colours(file: Path, count: int, span: tuple[float, float] | None = None) -> str:
    return "".join("rgb"[numpy.argmax(frame.getpixel((48, 40)))] for frame in read_frames(file, count, span))


def save_tiny_blip2(folder: Path, language: Any) -> None:
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(TINY / "roberta/tokenizer.json"))
    processor = transformers.Blip2Processor(
        transformers.BlipImageProcessorPil(size={"height": 32, "width": 32}), tokenizer, num_query_tokens=3
    )
    language.vocab_size = len(tokenizer)
    small = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.Blip2Config(
        vision_config=small | {"image_size": 32, "patch_size": 16},
        qformer_config=small,
        text_config=language.to_dict(),
        num_query_tokens=3,
        image_token_index=tokenizer.convert_tokens_to_ids("<image>"),
    )
    torch.manual_seed(0)
    network = transformers.Blip2ForConditionalGeneration(config)
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=0.5)
    network.save_pretrained(folder)
    processor.save_pretrained(folder)


class ExamplesTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(torch.no_grad())
        self.clip = make_clip(self.folder / "b.mp4")
        ffmpeg("-f lavfi -i testsrc=s=96x64:r=25:d=3,setsar=4/3 -pix_fmt yuv420p", self.folder / "a.mp4")

    def test_frames_come_from_the_middles_of_bins(self) -> None:
        for name, options in {
            "plain.mkv": "",
            "late.mp4": " -output_ts_offset 5",
            "uneven.mp4": ",select='lt(n,40)+eq(mod(n,5),0)+eq(n,99)' -fps_mode vfr",
            "reordered.avi": " -c:v mpeg4 -bf 2",
            "longer-sound.mkv": " -f lavfi -i sine=d=20",
        }.items():
            with self.subTest(name):
                clip = make_clip(self.folder / name, options)
                self.assertEqual(colours(clip, 10), "bbbbrrbbbb")
                self.assertEqual(colours(clip, 2, (3.85, 4.05)) + colours(clip, 1, (20, 30)), "brb")

    def test_frames_are_upright_with_square_pixels(self) -> None:
        make_clip(self.folder / "turned.mp4", ",transpose=clock")
        for clip in [
            ffmpeg("-i turned.mp4 -c copy -metadata:s:v rotate=90", self.folder / "rotated.mp4"),
            make_clip(self.folder / "narrow.mp4", ",scale=48:64"),
            make_clip(
                self.folder / "709.mp4", ",scale=out_range=pc:out_color_matrix=bt709 -colorspace bt709"
            ),
        ]:
            with self.subTest(clip.name):
                picture = read_frames(clip, 1)[0]
                self.assertEqual(picture.size, (96, 64))
                corner_and_middle = [picture.getpixel((4, 4)), picture.getpixel((48, 40))]
                numpy.testing.assert_allclose(corner_and_middle, [(255, 255, 255), (255, 0, 0)], atol=8)

    def test_the_dual_encoder_gives_what_the_built_in_one_is_held_to(self) -> None:
        for family in ["siglip", "clip"]:
            expected = json.loads((TINY / family / "expected.json").read_text())
            frames = [
                {"width": p["width"], "height": p["height"]}
                | {"rgb": base64.b64encode(pattern(p["width"], p["height"]).tobytes()).decode()}
                for p in expected["pictures"]
            ]
            requests = [
                {"method": "embed_texts", "texts": [text["text"] for text in expected["texts"]]},
                {"method": "embed_frames", "frames": frames},
            ]
            greeting, *replies = run_example("dual_encoder_worker.py", TINY / family, requests=requests)
            self.assertAlmostEqual(greeting["logit_scale"], expected["logit_scale"], places=3)
            for reply, kind in zip(replies, ["texts", "pictures"], strict=True):
                rows = numpy.stack(
                    [numpy.frombuffer(base64.b64decode(row), "<f4") for row in reply["embeddings"]]
                )
                rows /= numpy.linalg.norm(rows, axis=1, keepdims=True)
                numpy.testing.assert_allclose(rows, [each["embedding"] for each in expected[kind]], atol=1e-4)

    def test_the_script_agrees_with_the_worker(self) -> None:
        captions = self.folder / "captions.csv"
        captions.write_text('\ufeffvideo_id,sentence\r\nb,"a dog, running"\r\na,rain\r\nb,a door\r\n')
        run_example("score_matrix.py", TINY / "siglip", captions, self.folder, self.folder / "scores.npy")
        model = DualEncoder(str(TINY / "siglip"))
        videos = [
            normalize(model.embed_images(read_frames(self.folder / f"{v}.mp4", 12))).sum(0) for v in "ba"
        ]
        texts = normalize(model.embed_texts(["a dog, running", "rain", "a door"]))
        expected = texts @ normalize(torch.stack(videos)).T
        numpy.testing.assert_allclose(numpy.load(self.folder / "scores.npy"), expected, atol=1e-5)

    def test_training_lowers_the_logged_loss_and_leaves_a_checkpoint_to_serve(self) -> None:
        positive = {"text": "a dog", "weight": 1, "s1": 0, "s2": 0, "negatives": {"subject": "a door"}}
        item = {"id": "q", "video": "a", "split": "train", "text": "a dog", "positives": [positive]}
        rest: dict[str, object] = {"spans": [], "options": [], "answer": None, "words": [], "attributes": []}
        pack = self.folder / "pack.jsonl"
        pack.write_text(json.dumps(item | rest | {"negatives_are_answers": False}))
        tuned = self.folder / "tuned"
        run_example(
            "train_with_pack.py", TINY / "siglip", pack, self.folder, tuned, "--steps=20", "--rate=1e-3"
        )
        records = [json.loads(line) for line in (tuned / "losses.jsonl").read_text().splitlines()]
        self.assertEqual([record["step"] for record in records], list(range(20)))
        self.assertLess(records[-1]["losses"]["subject"], records[0]["losses"]["subject"] / 2)
        self.assertNotEqual(DualEncoder(str(tuned)).revision, DualEncoder(str(TINY / "siglip")).revision)

    def test_blip2_gives_the_log_probabilities_of_its_own_forward_pass(self) -> None:
        opt = transformers.OPTConfig(hidden_size=16, ffn_dim=16, num_hidden_layers=1, num_attention_heads=2)
        t5 = transformers.T5Config(
            d_model=16, d_kv=8, d_ff=16, num_layers=1, num_heads=2, decoder_start_token_id=0
        )
        video = {"name": "b", "file": str(self.clip), "features": None, "duration": 10}
        request = {
            "method": "answer",
            "video": video,
            "span": [4, 6],
            "question": "Who?",
            "options": ["a dog", "I"],
        }
        for language in [opt, t5]:
            checkpoint = self.folder / language.model_type
            save_tiny_blip2(checkpoint, language)
            greeting, *_, reply = run_example("blip2_worker.py", checkpoint, "--frames=2", requests=[request])
            self.assertEqual(greeting["abilities"], ["score", "answer"])

            model = Blip2(str(checkpoint), 2)
            inputs = model.processor(
                read_frames(self.clip, 1)[0], "Question: Who? Answer:", return_tensors="pt"
            )
            answer = model.processor.tokenizer(
                " a dog", add_special_tokens=False, return_tensors="pt"
            ).input_ids
            if language is opt:
                tokens = torch.cat([inputs.input_ids, answer], dim=1)
                logits = model.network(inputs.pixel_values, tokens).logits[0, -answer.shape[1] - 1 : -1]
            else:
                logits = model.network(inputs.pixel_values, inputs.input_ids, labels=answer).logits[0]
            expected = -torch.nn.functional.cross_entropy(logits, answer[0]).item()
            self.assertAlmostEqual(reply["logits"][0], expected, places=3)

            scoring = [
                {"method": "score", "video": video, "span": s, "texts": ["a dog"]} for s in ([0, 2], [4, 6])
            ]
            scoring.append(scoring[0] | {"video": video | {"file": None}})
            replies = run_example("blip2_worker.py", checkpoint, requests=scoring)
            blue, red, fileless = (each for each in replies if "id" in each)
            self.assertNotAlmostEqual(blue["logits"][0], red["logits"][0], places=4)
            self.assertIn("needs the video file", fileless["error"])
