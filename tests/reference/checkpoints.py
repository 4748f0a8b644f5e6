"""Checkpoints with random weights and small tokenizers, one for each supported family."""

import io
import json
from pathlib import Path
from typing import Any

import sentencepiece
import torch
import transformers
from tokenizers import Tokenizer, pre_tokenizers, trainers

CORPUS = [
    "A person opens the door.",
    "The person is putting a book on the shelf, and then they're sitting down.",
    "Someone closes the window and doesn't open it again until 10:45 in 2024.",
    "A woman is cooking in the kitchen while the children are playing outside!",
    "Two men were walking their dogs near a café; it's raining.\n\nWhat's next?",
    "The quick brown fox jumps over the lazy dog, 3 times or 678 or 9.",
]
VOCABULARY = 640

Settings = dict[str, Any]


def layers(width: int, depth: int, heads: int, inner: int, **more: object) -> Settings:
    return {
        "hidden_size": width,
        "num_hidden_layers": depth,
        "num_attention_heads": heads,
        "intermediate_size": inner,
        **more,
    }


def rope(base: float) -> Settings:
    return {"rope_type": "default", "rope_theta": base}


TINY_TEXT = layers(32, 2, 4, 48, vocab_size=VOCABULARY)
TINY_VISION = layers(32, 2, 2, 48, image_size=32, patch_size=8)
TINY: dict[str, Settings] = {
    "siglip": {"text_config": TINY_TEXT | {"max_position_embeddings": 24}, "vision_config": TINY_VISION},
    "clip": {"text_config": TINY_TEXT, "vision_config": TINY_VISION, "projection_dim": 16},
    "bert": TINY_TEXT | {"max_position_embeddings": 48},
    "roberta": TINY_TEXT | {"max_position_embeddings": 50},
    "llama": TINY_TEXT
    | {"num_key_value_heads": 2, "tie_word_embeddings": True, "rope_parameters": rope(100)},
    "qwen2": TINY_TEXT
    | {"num_key_value_heads": 1, "tie_word_embeddings": False, "rope_parameters": rope(1e6)},
}
# SigLIP B/16, CLIP B/32, MiniLM-L6, MiniLM2-L6-H768, SmolLM2-135M and Qwen2.5-1.5B.
FULL_SIZE: dict[str, Settings] = {
    "siglip": {"text_config": {}, "vision_config": {}},
    "clip": {"text_config": {}, "vision_config": {}},
    "bert": layers(384, 6, 12, 1536),
    "roberta": layers(768, 6, 12, 3072, max_position_embeddings=514),
    "llama": layers(576, 30, 9, 1536, vocab_size=49152, num_key_value_heads=3, tie_word_embeddings=True)
    | {"rope_parameters": rope(1e5)},
    "qwen2": layers(1536, 28, 12, 8960, vocab_size=151936, num_key_value_heads=2, tie_word_embeddings=True)
    | {"rope_parameters": rope(1e6)},
}
# Between them, every number format that a checkpoint may have.
STORED_AS = {"bert": torch.float32, "llama": torch.bfloat16, "qwen2": torch.bfloat16}


def model_class(family: str) -> Any:
    if family == "roberta":
        return transformers.AutoModelForSequenceClassification
    if family in ("llama", "qwen2"):
        return transformers.AutoModelForCausalLM
    return transformers.AutoModel


def write_sentencepiece(folder: Path) -> None:
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(text.lower() for text in CORPUS),
        model_writer=model,
        vocab_size=80,
        hard_vocab_limit=False,
        pad_id=0,
        eos_id=1,
        unk_id=2,
        bos_id=-1,
        minloglevel=2,
    )
    (folder / "spiece.model").write_bytes(model.getvalue())


def word_piece_tokenizer() -> Any:
    words = sorted(set(" ".join(CORPUS).lower().split()))
    letters = [*"abcdefghijklmnopqrstuvwxyz0123456789", "σ", "ο", "δ", "ß"]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *".,'!-$“猫", *letters, *words]
    pieces += ["##" + ending for ending in [*letters, "ing", "ed", "er"]]
    vocabulary = {piece: index for index, piece in enumerate(dict.fromkeys(pieces))}
    return transformers.BertTokenizer(vocab=vocabulary).backend_tokenizer


def byte_pair_tokenizer(family: str) -> Any:
    """Takes the family's normalizer and splitter from `transformers`, and learns a few merges."""
    make, specials = {
        "clip": (transformers.CLIPTokenizer, ["<|startoftext|>", "<|endoftext|>"]),
        "roberta": (transformers.RobertaTokenizer, ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]),
        "llama": (transformers.GPT2Tokenizer, ["<|endoftext|>"]),
        "qwen2": (transformers.Qwen2Tokenizer, ["<|endoftext|>"]),
    }[family]
    learner = Tokenizer.from_str(make().backend_tokenizer.to_str())
    suffix = "</w>" if family == "clip" else ""
    learner.train_from_iterator(CORPUS, trainers.BpeTrainer(end_of_word_suffix=suffix, show_progress=False))
    merges = [tuple(merge) for merge in json.loads(learner.to_str())["model"]["merges"][:120]]
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    symbols = [*specials, *alphabet, *(letter + suffix for letter in alphabet), *map("".join, merges)]
    vocabulary = {symbol: index for index, symbol in enumerate(dict.fromkeys(symbols))}
    tokenizer = make(vocab=vocabulary, merges=merges).backend_tokenizer
    if family == "llama":
        digits = pre_tokenizers.Digits(individual_digits=True)
        tokenizer.pre_tokenizer = pre_tokenizers.Sequence([digits, tokenizer.pre_tokenizer])
    return tokenizer


def randomize(model: Any) -> None:
    """The library's own start has small weights, no biases and plain norms, which would hide mistakes."""
    for name, parameter in model.named_parameters():
        if name == "logit_scale":
            parameter.fill_(3)
        elif parameter.dim() >= 2:
            parameter.normal_(0, parameter[0].numel() ** -0.5)
        elif name.endswith("weight"):
            parameter.normal_(1, 0.2)
        else:
            parameter.normal_(0, 0.1)


def write_checkpoint(folder: Path, family: str, settings: Settings, device: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if family == "siglip":
        write_sentencepiece(folder)
    else:
        tokenizer = word_piece_tokenizer() if family == "bert" else byte_pair_tokenizer(family)
        tokenizer.save(str(folder / "tokenizer.json"), pretty=False)

    config = transformers.AutoConfig.for_model(family, **settings)
    if family == "roberta":
        config.id2label = {0: "NEUTRAL", 1: "CONTRADICTION", 2: "ENTAILMENT"}
        config.label2id = {label: index for index, label in config.id2label.items()}
    elif family in ("siglip", "clip"):
        config.text_config.bos_token_id, config.text_config.eos_token_id = 0, 1
        side = config.vision_config.image_size
        square = {"height": side, "width": side}
        if family == "siglip":
            processor: Any = transformers.SiglipImageProcessorPil(size=square)
        else:
            processor = transformers.CLIPImageProcessorPil(size={"shortest_edge": side}, crop_size=square)
        processor.save_pretrained(folder)

    torch.manual_seed(0)
    with torch.device(device):
        model = model_class(family).from_config(config)
    randomize(model)
    # Qwen2 is written in several files, as large checkpoints are.
    shard = model.num_parameters() * 3 // 2 if family == "qwen2" else "50GB"
    model.to(STORED_AS.get(family, torch.float16)).save_pretrained(folder, max_shard_size=shard)
    (folder / "generation_config.json").unlink(missing_ok=True)
