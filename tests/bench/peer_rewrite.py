"""The language-model preset's two steps and its NLI critic, in `transformers`.

It makes no negatives or attributes, and does not parse, weigh or embed, all of which ParaLens also does.
"""

import copy
import re
from pathlib import Path
from typing import Any

import torch
import transformers

from peer_tools import DEVICE, FASTEST_NAME, FASTEST_TYPE, SETTINGS, report, seconds_of

PROMPTS = Path(__file__).parents[2] / "resources" / "prompts"
ROWS_AT_ONCE = 256 if DEVICE == "cuda" else 48
WORDS_CHANGED = SAMPLES = 4


class Rewriter:
    def __init__(self) -> None:
        writer, critic = SETTINGS["models"]["rewriter"], SETTINGS["models"]["critic"]
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(writer, padding_side="left")
        self.tokenizer.pad_token = self.tokenizer.convert_ids_to_tokens(0)
        self.writer = transformers.AutoModelForCausalLM.from_pretrained(writer, dtype=FASTEST_TYPE).to(DEVICE)
        self.pair_tokenizer = transformers.AutoTokenizer.from_pretrained(critic)
        classifier = transformers.AutoModelForSequenceClassification
        self.critic = classifier.from_pretrained(critic, dtype=FASTEST_TYPE).to(DEVICE)
        pieces = self.tokenizer.batch_decode([[token] for token in range(len(self.tokenizer))])
        self.stops = [token for token, piece in enumerate(pieces) if "\n" in piece or "<|" in piece]

    def complete(self, prompt: str, fields: list[dict[str, str]], tokens: int) -> list[str]:
        examples, opening, last = (PROMPTS / f"{prompt}.txt").read_text().rstrip().rpartition("Text:")
        prefix = self.tokenizer(examples + opening, return_tensors="pt").input_ids.to(DEVICE)
        shared = self.writer(prefix, logits_to_keep=1).past_key_values if SETTINGS["shares_prefix"] else None
        lines = []
        for first in range(0, len(fields), ROWS_AT_ONCE):
            texts = [last.format(**each) for each in fields[first : first + ROWS_AT_ONCE]]
            own = self.tokenizer(texts, padding=True, return_tensors="pt").to(DEVICE)
            before = prefix.expand(len(texts), -1)
            ids = torch.cat([before, own.input_ids], 1)
            cache = copy.deepcopy(shared)
            if cache is not None:
                cache.batch_repeat_interleave(len(texts))
            written = self.writer.generate(
                ids,
                attention_mask=torch.cat([torch.ones_like(before), own.attention_mask], 1),
                past_key_values=cache,
                max_new_tokens=tokens,
                do_sample=True,
                temperature=0.5,
                top_k=20,
                eos_token_id=self.stops,
                pad_token_id=self.tokenizer.pad_token_id,
            )
            lines += self.tokenizer.batch_decode(written[:, ids.shape[1] :], skip_special_tokens=True)
        return [line.partition("\n")[0].strip() for line in lines]

    def judge(self, pairs: list[tuple[str, str]]) -> list[Any]:
        ordered = sorted(set(pairs), key=lambda pair: len(pair[0] + pair[1]))
        verdicts = []
        for first in range(0, len(ordered), ROWS_AT_ONCE):
            batch = self.pair_tokenizer(
                ordered[first : first + ROWS_AT_ONCE], padding=True, return_tensors="pt"
            )
            verdicts.append(self.critic(**batch.to(DEVICE)).logits.softmax(-1).cpu())
        return verdicts

    def rewrite(self, texts: list[str]) -> None:
        asked = [
            {"text": text, "word": word}
            for text in texts
            for word in sorted(re.findall(r"\w{4,}", text), key=len)[-WORDS_CHANGED:] * SAMPLES
        ]
        answers = zip(asked, self.complete("word-step", asked, 3))
        pairs = [(each["text"], each["text"].replace(each["word"], word)) for each, word in answers]
        # Only the originals are restructured, where ParaLens adds up to two of the word step's results.
        parents = [text for text in sorted(texts, key=len) for _ in range(2 * SAMPLES)]
        budget = max(len(text.split()) for text in texts) * 3 // 2 + 8
        pairs += zip(parents, self.complete("structure-step", [{"text": text} for text in parents], budget))
        self.judge(pairs)


def main() -> None:
    torch.set_grad_enabled(False)
    torch.manual_seed(0)
    rewriter, texts = Rewriter(), SETTINGS["texts"]
    rewriter.rewrite(["a man"])
    seconds = seconds_of(lambda: rewriter.rewrite(texts))
    way = "prompt cached" if SETTINGS["shares_prefix"] else "generate"
    report(f"transformers, {FASTEST_NAME}, {way}, {len(texts)} queries", len(texts) / seconds)


if __name__ == "__main__":
    main()
