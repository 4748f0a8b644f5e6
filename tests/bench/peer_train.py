"""An epoch of each reduced model's `base` recipe in plain PyTorch, with autocast and fused AdamW.

Like ParaLens, it has the frozen layers' outputs in memory, and reads a text that a batch repeats only once.
"""

# PyTorch is not installed where the types are checked.
# mypy: allow-subclassing-any
import json
from pathlib import Path
from typing import Any

import torch
import transformers
from torch import Tensor, nn
from torch.nn import functional

from peer_tools import DEVICE, FASTEST_NAME, FASTEST_TYPE, SETTINGS, report, seconds_of

QUERIES: list[dict[str, Any]] = json.loads(Path(SETTINGS["queries"]).read_text())
OWN: dict[str, Any] = {
    name: value if name == "text" else float(value) for name, value in SETTINGS["own"].items()
}
WIDTH, CLIPS, FEATURES = int(OWN.get("width", 0)), int(OWN["clips"]), SETTINGS["width"]
Batch = list[dict[str, Any]]


class TextSide(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        folder = SETTINGS["models"]["sentences"]
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        bert = transformers.AutoModel.from_pretrained(folder, attention_probs_dropout_prob=0).to(DEVICE)
        self.top = bert.encoder.layer[-int(OWN["tuned-layers"]) :].train()
        bert.encoder.layer = bert.encoder.layer[: -len(self.top)]
        texts = sorted({text for query in QUERIES for text in (query["text"], *query["options"])})
        tokens = tokenizer(texts, padding=True, return_tensors="pt").to(DEVICE)
        with torch.no_grad():
            hidden = bert(**tokens).last_hidden_state
        lengths = tokens.attention_mask.sum(1)
        self.states = {text: hidden[row, : lengths[row]] for row, text in enumerate(texts)}

    def forward(self, texts: list[str]) -> tuple[Tensor, Tensor]:
        rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        hidden = nn.utils.rnn.pad_sequence([self.states[text] for text in rows], batch_first=True)
        is_real = hidden[..., 0] != 0
        for layer in self.top:
            hidden = layer(hidden, is_real[:, None, None])
        order = [rows[text] for text in texts]
        return hidden[order], is_real[order]

    def means(self, texts: list[str]) -> Tensor:
        hidden, is_real = self.forward(texts)
        return (hidden * is_real[..., None]).sum(1) / is_real.sum(1, keepdim=True)


class Mmn(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.text, self.norm, self.input = TextSide(), nn.LayerNorm(384), nn.Linear(FEATURES, WIDTH)
        self.layers = nn.ModuleList(
            nn.Sequential(nn.Conv2d(WIDTH, WIDTH, 5, padding=2, bias=False), nn.BatchNorm2d(WIDTH), nn.ReLU())
            for _ in range(int(OWN["layers"]))
        ).to(memory_format=torch.channels_last)
        cells = [(first, first + reach) for reach in range(CLIPS) for first in range(CLIPS - reach)]
        self.first, self.last = torch.tensor(cells, device=DEVICE).T
        self.positions = nn.Parameter(torch.randn(len(cells), WIDTH))
        self.of_cell, self.of_text = nn.Linear(WIDTH, 2 * WIDTH), nn.Linear(384, 2 * WIDTH)
        self.shares, valid = [], torch.ones(1, 1, CLIPS, CLIPS, device=DEVICE).triu()
        for _ in self.layers:
            counts = functional.conv2d(valid, torch.ones(1, 1, 5, 5, device=DEVICE), padding=2)
            valid = counts.clamp(max=1)
            self.shares.append((valid / counts.clamp(min=1)).to(FASTEST_TYPE))
        self.clips = torch.randn(SETTINGS["videos_count"], 2 * CLIPS, FEATURES, device=DEVICE)

    def cells(self, videos: Tensor) -> Tensor:
        clips = self.input(functional.dropout(self.clips[videos], OWN["dropout"])).relu()
        diagonals = [clips.unflatten(1, (-1, 2)).mean(2).transpose(1, 2)]
        for _ in range(CLIPS - 1):
            diagonals.append(functional.max_pool1d(diagonals[-1], 2, 1))
        square = clips.new_zeros(len(videos), CLIPS, CLIPS, WIDTH)
        square[:, self.first, self.last] = (torch.cat(diagonals, 2).mT + self.positions).to(square.dtype)
        square = square.permute(0, 3, 1, 2)
        for layer, shares in zip(self.layers, self.shares, strict=True):
            square = layer(square) * shares
        return functional.normalize(
            self.of_cell(square.permute(0, 2, 3, 1)[:, self.first, self.last]).unflatten(-1, (2, -1)), dim=-1
        )

    def forward(self, batch: Batch) -> Tensor:
        videos, own = torch.tensor([query["video"] for query in batch], device=DEVICE).unique(
            return_inverse=True
        )
        sentences = self.of_text(self.norm(self.text.means([query["text"] for query in batch])))
        heads = functional.normalize(sentences.unflatten(-1, (2, -1)), dim=-1)
        overlap, matching = 10 * torch.einsum("thw,vchw->htvc", heads, self.cells(videos)).float()
        start, end = torch.tensor([query["span"] for query in batch], device=DEVICE).T[..., None] * CLIPS
        shared = (end.minimum(self.last + 1) - start.maximum(self.first)).clamp(min=0)
        iou = shared / (end - start + self.last + 1 - self.first - shared)
        rows, best = torch.arange(len(batch), device=DEVICE), iou.argmax(1)
        is_true = torch.zeros_like(matching, dtype=torch.bool)
        is_true[rows, own] = iou >= 0.5
        positives, negatives = matching[rows, own, best] - 4, matching.masked_fill(is_true, -60)
        rivals = torch.stack([negatives.flatten(1).logsumexp(1), negatives[:, own, best].logsumexp(0)])
        target = ((iou - OWN["least-iou"]) / (1 - OWN["least-iou"])).clamp(min=0)
        loss: Tensor = OWN["matching"] * functional.softplus(rivals - positives).mean(1).sum()
        return loss + functional.binary_cross_entropy_with_logits(overlap[rows, own], target)


class LowRank(nn.Module):
    def __init__(self, rank: int) -> None:
        super().__init__()
        self.change = nn.Sequential(nn.Linear(FEATURES, rank), nn.Linear(rank, FEATURES))

    def forward(self, rows: Tensor) -> Tensor:
        change: Tensor = self.change(rows)
        return rows + change


class XPool(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.adapter = nn.Sequential(
            nn.Linear(FEATURES, 64, False), nn.GELU(), nn.Linear(64, FEATURES, False)
        )
        self.query, self.key, self.value, self.output, self.residual = (
            LowRank(int(OWN["rank"])) for _ in range(5)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(FEATURES) for _ in range(3))
        self.scale = nn.Parameter(torch.tensor(4.0))
        self.clips = torch.randn(SETTINGS["videos_count"], CLIPS, FEATURES, device=DEVICE)
        self.texts = torch.randn(len(QUERIES), FEATURES, device=DEVICE)

    def forward(self, batch: Batch) -> Tensor:
        texts = self.texts[[query["number"] for query in batch]]
        texts = texts + self.adapter(texts)
        frames = self.norms[0](self.clips[[query["video"] for query in batch]])
        attention = (self.key(frames) @ self.query(self.norms[0](texts)).T / FEATURES**0.5).softmax(1)
        pooled = self.norms[1](attention.mT @ self.output(self.value(frames)))
        pooled = self.norms[2](pooled + functional.dropout(self.residual(pooled), OWN["dropout"]))
        logits = functional.cosine_similarity(pooled, texts[None], dim=-1) * self.scale.exp()
        return -(logits.log_softmax(0) + logits.log_softmax(1)).diagonal().mean() / 2


class JustAsk(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.text = TextSide()
        self.of_clip = nn.Sequential(nn.Linear(FEATURES, WIDTH), nn.GELU(), nn.LayerNorm(WIDTH))
        self.of_token = nn.Sequential(nn.Linear(384, WIDTH), nn.GELU(), nn.LayerNorm(WIDTH))
        self.positions = nn.Parameter(torch.randn(CLIPS, WIDTH))
        layer = nn.TransformerEncoderLayer(WIDTH, 8, 4 * WIDTH, activation="gelu", batch_first=True)
        layer.self_attn.dropout = layer.dropout.p = 0
        self.joint = nn.TransformerEncoder(layer, int(OWN["layers"]))
        self.of_joint, self.of_answer = nn.Linear(WIDTH, WIDTH), nn.Linear(384, WIDTH)
        self.clips = torch.randn(len(QUERIES), CLIPS, FEATURES, device=DEVICE)

    def forward(self, batch: Batch) -> Tensor:
        tokens, is_real = self.text([query["text"] for query in batch])
        clips = functional.dropout(self.clips[[query["number"] for query in batch]], OWN["dropout"])
        sequence = torch.cat([self.of_token(tokens), self.of_clip(clips) + self.positions], 1)
        joint = self.joint(sequence, src_key_padding_mask=functional.pad(~is_real, (0, CLIPS)))
        answers = self.of_answer(self.text.means([option for query in batch for option in query["options"]]))
        logits: Tensor = answers.unflatten(0, (len(batch), -1)) @ self.of_joint(joint[:, 0])[..., None]
        return -logits.log_softmax(1)[:, 0].mean()


def main() -> None:
    kinds: dict[str, type[nn.Module]] = {"mmn-small": Mmn, "xpool-small": XPool, "justask-small": JustAsk}
    model = kinds[SETTINGS["model"]]().to(DEVICE)
    optimizer = torch.optim.AdamW(model.parameters(), OWN["learning-rate"], fused=True)
    groups: dict[int, Batch] = {}
    for query in QUERIES:
        groups.setdefault(query["video" if isinstance(model, Mmn) else "number"], []).append(query)
    grouped = list(groups.values())

    def epoch() -> None:
        for indices in torch.randperm(len(grouped)).split(int(OWN["batch"])):
            with torch.autocast(DEVICE, FASTEST_TYPE, enabled=FASTEST_NAME != "fp32"):
                loss = model([query for index in indices.tolist() for query in grouped[index]])
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 5)
            optimizer.step()
            optimizer.zero_grad()
            loss.item()

    report(
        f"PyTorch, {FASTEST_NAME}", len(QUERIES) / min(seconds_of(epoch) for _ in range(SETTINGS["epochs"]))
    )


main()
