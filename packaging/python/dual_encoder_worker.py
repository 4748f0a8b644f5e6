"""Serves a SigLIP or CLIP checkpoint of `transformers` as a worker that returns embeddings."""

import argparse

import torch
from paralens_adapter import Frame, reserve_streams, serve
from paralens_adapter.revision import revision_of
from PIL import Image
from transformers import AutoModel, AutoProcessor


class DualEncoder:
    def __init__(self, checkpoint: str, device: str = "cpu", dtype: str = "float32") -> None:
        self.processor = AutoProcessor.from_pretrained(checkpoint)
        self.network = AutoModel.from_pretrained(checkpoint, dtype=dtype).to(device).eval()
        self.name = checkpoint
        self.revision = revision_of(self.network)
        # SigLIP's bias is left out: it moves every logit alike.
        self.logit_scale = self.network.logit_scale.float().exp().item()

    def embed_texts(self, texts: list[str]) -> torch.Tensor:
        # SigLIP pools the last position of a text padded to full length, with no mask. CLIP pools its end
        # token, which never looks at what follows. So full padding with no mask suits both.
        length = self.network.config.text_config.max_position_embeddings
        tokens = self.processor.tokenizer(
            texts, padding="max_length", truncation=True, max_length=length, return_tensors="pt"
        )
        return self.network.get_text_features(tokens.input_ids.to(self.network.device)).pooler_output

    def embed_frames(self, frames: list[Frame]) -> torch.Tensor:
        return self.embed_images([Image.frombytes("RGB", (f.width, f.height), f.rgb) for f in frames])

    def embed_images(self, images: list[Image.Image]) -> torch.Tensor:
        pixels = self.processor.image_processor(images, return_tensors="pt").pixel_values
        return self.network.get_image_features(
            pixels.to(self.network.device, self.network.dtype)
        ).pooler_output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", help="a folder, or a name such as google/siglip-base-patch16-224")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--dtype", default="float32", choices=["float32", "bfloat16", "float16"])
    options = parser.parse_args()
    reserve_streams()
    with torch.no_grad():
        serve(DualEncoder(options.checkpoint, options.device, options.dtype))


if __name__ == "__main__":
    main()
