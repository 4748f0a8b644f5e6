"""What `transformers` gives for a checkpoint, in fp32."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from PIL import Image

from checkpoints import model_class

Record = dict[str, Any]

SENTENCES = [
    "A person opens the door.",
    "Dogs!",
    "Two children aren't playing football in the rain, they are cooking 12 eggs in the kitchen.",
]
AWKWARD_TEXTS = [
    *SENTENCES,
    "",
    " ",
    "  leading, double  and trailing spaces  ",
    "tabs\tand\nnew\r\n\nlines \n",
    "I'M sure it's THEY'RE, we've, he'd and o'clock's",
    "In 2024: 1234567 + 3.14 = $5,000 (50%) x² ½ ٣٤",
    "wait...what?!?! --- a/b\\c [x] {y} ~_^ `q` #1 @me",
    "Café naïve Ångström cafe\u0301 STRAßE ﬁnal ＡＢＣ",
    "“curly” ‘quotes’ it’s — dash… ¿qué?",
    "猫が好き 中文 한국어 ภาษาไทย हिन्दी مرحبا Привет",
    "ΟΔΟΣ İstanbul ǅ",
    "emoji 😀 👩\u200d👩\u200d👧 🇫🇷 ❤\ufe0f 𝒜𠀀",
    "no\u00a0break\u2003em\u3000wide\u2028line\u0085next",
    "zero\u200bwidth soft\u00adhyphen \ufffd bell\x07 nul\x00 feed\x0c unit\x1f private\ue000 free\u0378",
    "a mark \ufeff inside",
    "pneumonoultramicroscopicsilicovolcanoconiosis " + "a" * 101,
]
SPECIAL_SPELLINGS = "spelled </s> <s> [SEP] <|endoftext|> <|im_end|>"
LONG_TEXT = "The person walks in, and sits. " * 80
PAIRS = [
    (SENTENCES[0], "The door is opened by someone."),
    (SENTENCES[0], "Nobody opens anything."),
    (SENTENCES[2], SENTENCES[1]),
    (LONG_TEXT, SENTENCES[0]),
]
PREFIX = "Rewrite each sentence.\nA man runs. -> A man is running.\n"
PROMPTS = ["A person opens the door. ->", "Go", "The two children are playing football in the rain. ->"]
NEW_TOKENS = 8


def rounded(tensor: torch.Tensor) -> Any:
    return np.round(tensor.double().cpu().numpy(), 6).tolist()


def unit(rows: Any) -> Any:
    return rounded(torch.nn.functional.normalize(rows, dim=-1))


def family_of(folder: Path) -> str:
    return str(json.loads((folder / "config.json").read_text())["model_type"])


def load_model(folder: Path, device: str, dtype: torch.dtype) -> Any:
    return model_class(family_of(folder)).from_pretrained(folder, dtype=dtype).to(device).eval()


def load_tokenizer(folder: Path) -> Any:
    if (folder / "spiece.model").exists():
        return transformers.SiglipTokenizer(str(folder / "spiece.model"), split_special_tokens=True)
    as_written: Any = transformers.PreTrainedTokenizerFast
    return as_written(tokenizer_file=str(folder / "tokenizer.json"), split_special_tokens=True)


def load_processor(folder: Path) -> Any:
    if family_of(folder) == "siglip":
        return transformers.SiglipImageProcessorPil.from_pretrained(folder)
    return transformers.CLIPImageProcessorPil.from_pretrained(folder)


def pattern(width: int, height: int) -> Any:
    """The same picture as patternPicture in inputs.cpp."""
    y, x, channel = np.indices((height, width, 3))
    values = x * (channel + 1) + y * (3 - channel) + 90 * ((x // 23 + y // 17) % 2)
    return Image.fromarray((values % 256).astype(np.uint8))


def batch_of(model: Any, tokens: list[int]) -> torch.Tensor:
    return torch.tensor([tokens], device=model.device)


def picture_records(folder: Path, model: Any) -> list[Record]:
    processor = load_processor(folder)
    side = model.config.vision_config.image_size
    records = []
    # None is much taller than wide: Pillow 13 then resizes in the other order, and clips other pixels.
    for width, height in [(side, side), (427, 241), (333, 371), (19, 13)]:
        picture = pattern(width, height)
        resized = processor(picture, do_rescale=False, do_normalize=False, return_tensors="pt").pixel_values
        pixels = processor(picture, return_tensors="pt").pixel_values.to(model.device)
        step = side * side // 100 * 3 + 1
        records.append(
            {
                "width": width,
                "height": height,
                "byte_step": step,
                "bytes": resized[0].permute(1, 2, 0).flatten()[::step].int().tolist(),
                "embedding": unit(model.get_image_features(pixels).pooler_output[0]),
            }
        )
    return records


def text_embedding(model: Any, tokenizer: Any, tokens: list[int], limit: int) -> Any:
    if model.config.model_type == "bert":
        return unit(model(batch_of(model, tokens)).last_hidden_state[0].mean(0))
    if model.config.model_type == "siglip":
        tokens = tokens + [tokenizer.pad_token_id] * (limit - len(tokens))
    return unit(model.get_text_features(batch_of(model, tokens)).pooler_output[0])


def pair_record(model: Any, tokenizer: Any, pair: tuple[str, str], limit: int) -> Record:
    tokens = tokenizer(*pair, truncation=True, max_length=limit).input_ids
    odds = rounded(model(batch_of(model, tokens)).logits[0].softmax(-1))
    by_label = {label.lower(): odds[index] for index, label in model.config.id2label.items()}
    return {"premise": pair[0], "hypothesis": pair[1], "tokens": tokens, **by_label}


def prompt_record(model: Any, prefix: list[int], prompt: list[int]) -> Record:
    """Every step reads the whole text afresh: no cache, no batch and no padding."""
    completion: list[int] = []
    best = []
    for _ in range(NEW_TOKENS):
        top = model(batch_of(model, prefix + prompt + completion)).logits[0, -1].log_softmax(-1).topk(2)
        completion.append(int(top.indices[0]))
        best.append(top.values)

    def log_probability(before: list[int]) -> Any:
        ids = batch_of(model, before + prompt)
        of_next = model(ids).logits[0, :-1].log_softmax(-1).gather(1, ids[0, 1:, None])
        return rounded(of_next[len(before) :].sum())

    return {
        "tokens": prompt,
        "completion": completion,
        "best_two": rounded(torch.stack(best)),
        "after_prefix": log_probability(prefix),
        "alone": log_probability([]),
    }


def token_limit(config: Any) -> int:
    positions = int(getattr(config, "text_config", config).max_position_embeddings)
    return positions - 2 if config.model_type == "roberta" else positions


def expectations(folder: Path, device: str) -> Record:
    family = family_of(folder)
    model, tokenizer = load_model(folder, device, torch.float32), load_tokenizer(folder)
    limit = token_limit(model.config)

    def plain(text: str) -> list[int]:
        return list(tokenizer(text, add_special_tokens=False).input_ids)

    expected: Record = {"family": family, "transformers": transformers.__version__}
    expected["encodings"] = [{"text": t, "tokens": plain(t)} for t in [*AWKWARD_TEXTS, SPECIAL_SPELLINGS]]
    if family in ("llama", "qwen2"):
        expected["prefix"] = plain(PREFIX)
        expected["prompts"] = [prompt_record(model, plain(PREFIX), plain(text)) for text in PROMPTS]
        return expected

    expected["max_tokens"] = limit
    if family == "roberta":
        expected["pairs"] = [pair_record(model, tokenizer, pair, limit) for pair in PAIRS]
        return expected

    expected["texts"] = []
    for text in [*SENTENCES, LONG_TEXT]:
        tokens = tokenizer(text, truncation=True, max_length=limit).input_ids
        embedding = text_embedding(model, tokenizer, tokens, limit)
        expected["texts"].append({"text": text, "tokens": tokens, "embedding": embedding})
    if family != "bert":
        expected["logit_scale"] = float(model.logit_scale.exp())
        expected["pictures"] = picture_records(folder, model)
    return expected
