"""toy_training.py PACK LOGITS BETA LOG, for tests/unit/external/adapter_test.cpp.

LOGITS maps "text|answer" to a logit. Prints the pack's bridging loss, and its gradient for each of those.
"""

import json
import sys

import torch
from paralens_adapter import Claim, read_pack
from paralens_adapter.bridging import bridging_loss


def main(pack: str, logits_json: str, beta: str, log_path: str) -> None:
    by_claim = json.loads(logits_json)
    keys = list(by_claim)
    logits = torch.tensor(list(by_claim.values()), dtype=torch.float64, requires_grad=True)

    def logits_of(claims: list[Claim]) -> torch.Tensor:
        return logits[[keys.index("|".join(claim)) for claim in claims]]

    with open(log_path, "w", encoding="utf-8") as log:
        losses = [
            bridging_loss(item, logits_of, beta=float(beta), log=log, step=5) for item in read_pack(pack)
        ]
    total = torch.stack(losses).sum()
    total.backward()
    print(json.dumps({"loss": total.item(), "gradients": dict(zip(keys, logits.grad.tolist(), strict=True))}))


if __name__ == "__main__":
    main(*sys.argv[1:])
