"""The bridging loss of docs/method.md, and the log that `paralens import --loss-log` reads."""

import json
import math
from collections.abc import Callable
from typing import TextIO

import torch

from .pack import Claim, PackItem


def component_losses(logits: torch.Tensor, beta: float = 0.5) -> torch.Tensor:
    """l(p, n) for each negative. `logits` has the positive first."""
    return torch.nn.functional.softplus(logits[1:] - logits[0] + math.log(beta / (1 - beta)))


def bridging_loss(
    item: PackItem,
    logits_of: Callable[[list[Claim]], torch.Tensor],
    *,
    beta: float = 0.5,
    log: TextIO | None = None,
    step: int = 0,
) -> torch.Tensor:
    """The sum, over an item's positives, of the weight times the largest component's loss.

    `logits_of` gives the model's score over its temperature, for each claim about the item's video or span.
    """
    total = torch.zeros(())
    for positive in item.positives:
        if not positive.negatives:
            continue
        losses = component_losses(logits_of(item.contrast(positive)), beta)
        total = total + positive.weight * losses.max()
        # A step that overflows in half precision has no number that JSON can hold.
        if log is not None and losses.isfinite().all():
            record = {"step": step, "id": item.id, "positive": positive.text, "weight": positive.weight}
            by_component = dict(zip(positive.negatives, losses.tolist(), strict=True))
            print(json.dumps(record | {"losses": by_component}), file=log, flush=True)
    return total
