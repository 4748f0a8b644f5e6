"""The training pack that `paralens export --training-pack` writes."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple


class Claim(NamedTuple):
    """That a text is true of the query's video or span. For a question, that `answer` is right."""

    text: str
    answer: str = ""


@dataclass(frozen=True)
class Positive:
    text: str
    weight: float
    s1: float
    s2: float
    negatives: dict[str, str]


@dataclass(frozen=True)
class PackItem:
    id: str
    video: str
    split: str
    text: str
    spans: list[list[float]]
    options: list[str]
    answer: int | None
    words: list[dict[str, Any]]
    positives: list[Positive]
    negatives_are_answers: bool
    attributes: list[dict[str, Any]]

    def claim(self, text: str) -> Claim:
        """What is true, in the wording `text`."""
        return Claim(text, "" if self.answer is None else self.options[self.answer])

    def contrast(self, positive: Positive) -> list[Claim]:
        """A positive, then its negatives."""
        return [self.claim(positive.text)] + [
            Claim(positive.text, negative) if self.negatives_are_answers else self.claim(negative)
            for negative in positive.negatives.values()
        ]


def read_pack(path: str | Path) -> list[PackItem]:
    with open(path, encoding="utf-8") as lines:
        return [
            PackItem(**item | {"positives": [Positive(**positive) for positive in item["positives"]]})
            for item in map(json.loads, lines)
        ]
