"""Serves BLIP-2, with an OPT or a T5 language model, as a worker that scores texts and answers questions.

It has run on tiny random weights only. A logit is the mean log-probability of a text's tokens, over frames.
"""

import argparse

import torch
from paralens_adapter import Span, Video, reserve_streams, serve, still_working
from paralens_adapter.frames import read_frames
from paralens_adapter.revision import revision_of
from transformers import AutoProcessor, Blip2ForConditionalGeneration


class Blip2:
    def __init__(self, checkpoint: str, frames: int, device: str = "cpu", dtype: str = "float32") -> None:
        self.processor = AutoProcessor.from_pretrained(checkpoint)
        self.network = (
            Blip2ForConditionalGeneration.from_pretrained(checkpoint, dtype=dtype).to(device).eval()
        )
        self.frames = frames
        self.name = checkpoint
        self.revision = revision_of(self.network, frames)

    def score(self, video: Video, span: Span | None, texts: list[str]) -> list[float]:
        return self._continue(video, span, "A video in which", texts)

    def answer(self, video: Video, span: Span | None, question: str, options: list[str]) -> list[float]:
        return self._continue(video, span, f"Question: {question} Answer:", options)

    def _continue(self, video: Video, span: Span | None, prompt: str, endings: list[str]) -> list[float]:
        if video.file is None:
            raise ValueError(f"BLIP-2 needs the video file of {video.name}, and features will not do")
        images = read_frames(video.file, self.frames, span)
        pixels = self.processor.image_processor(images, return_tensors="pt").pixel_values
        # BLIP-2 is trained on single pictures, so each frame is a row of the batch.
        seen = self.network.get_image_features(
            pixels.to(self.network.device, self.network.dtype)
        ).pooler_output
        embed = self.network.get_input_embeddings()
        context = torch.cat([seen, embed(self._tokens(prompt, opens=True))], dim=1)
        logits = []
        for ending in endings:
            still_working()
            tokens = self._tokens(" " + ending, opens=False)
            inputs, labels = context, tokens
            if self.network.config.use_decoder_only_language_model:
                inputs = torch.cat([context, embed(tokens)], dim=1)
                labels = torch.nn.functional.pad(tokens, (context.shape[1], 0), value=-100)
            logits.append(-self.network.language_model(inputs_embeds=inputs, labels=labels).loss.item())
        return logits

    def _tokens(self, text: str, opens: bool) -> torch.Tensor:
        tokens = self.processor.tokenizer(text, add_special_tokens=opens, return_tensors="pt").input_ids
        return tokens.repeat(self.frames, 1).to(self.network.device)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", help="a folder, or a name such as Salesforce/blip2-opt-2.7b")
    parser.add_argument("--frames", type=int, default=4)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--dtype", default="float32", choices=["float32", "bfloat16", "float16"])
    options = parser.parse_args()
    reserve_streams()
    with torch.no_grad():
        serve(Blip2(options.checkpoint, options.frames, options.device, options.dtype))


if __name__ == "__main__":
    main()
