"""What the C++ tests of the adapter do not reach."""

import io
import json
import math
import subprocess
import sys
import unittest

import torch
from paralens_adapter import PackItem, Positive
from paralens_adapter.bridging import bridging_loss
from paralens_adapter.revision import revision_of


class AdapterTest(unittest.TestCase):
    def test_serves_with_the_standard_library_alone_and_offers_only_what_the_model_has(self) -> None:
        script = (
            "import paralens_adapter as adapter, types; adapter.reserve_streams(); print('noise', flush=True);"
            "adapter.serve(types.SimpleNamespace(name='n', revision='r', ground=print, score=0.5))"
        )
        output = subprocess.check_output(
            [sys.executable, "-S", "-c", script], input="", stderr=subprocess.DEVNULL
        )
        greeting = {"paralens": 1, "name": "n", "revision": "r", "abilities": ["ground"], "logit_scale": 1}
        self.assertEqual(json.loads(output), greeting)

    def test_revision_follows_weights_precision_and_settings(self) -> None:
        module = torch.nn.BatchNorm1d(3)
        self.assertEqual(revision_of(module), revision_of(torch.nn.BatchNorm1d(3)))
        revisions = {revision_of(module), revision_of(module, 12)}
        module.bias.data[2] = 1e-6
        revisions |= {revision_of(module), revision_of(module.bfloat16())}
        self.assertEqual(len(revisions), 4)

    def test_an_overflow_reaches_the_caller_and_not_the_log(self) -> None:
        positive = Positive("a", 1, 0, 0, {"verb": "b"})
        item = PackItem("q", "v", "train", "a", [], [], None, [], [positive], False, [])
        log = io.StringIO()
        loss = bridging_loss(item, lambda _: torch.tensor([0, math.inf]), log=log)
        self.assertEqual((loss.item(), log.getvalue()), (math.inf, ""))
