"""Embeds sentences with all-MiniLM-L6-v2, and prints how alike each two are.

pip install ./python huggingface_hub "tokenizers>=1"
python examples/python/embed.py "A first sentence." "A second one."
"""

import argparse
import itertools

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Padding, Tokenizer

import oploom

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
SENTENCES = ["A cat sleeps on the sofa.", "The kitten is napping on a couch.", "Interest rates rose again in March."]


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints how alike each two sentences are, from -1 to 1.")
    parser.add_argument("sentences", nargs="*", default=SENTENCES)
    parser.add_argument("--device", default="cpu")
    args = parser.parse_args()
    if len(args.sentences) < 2:
        parser.error("give two sentences or more")

    model = oploom.load(hf_hub_download(REPOSITORY, "onnx/model.onnx"), device=args.device)
    tokenizer = Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json")).compile()

    # They are padded to the longest of them, and not to the tokenizer's fixed length.
    encoded = tokenizer.encode_batch(args.sentences, padding=Padding())
    ids = np.array([each.ids for each in encoded], np.int64)
    mask = np.array([each.attention_mask for each in encoded], np.int64)
    outputs = model.run({"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)})

    # A sentence's vector is the sum of its tokens', scaled to a length of 1.
    vectors = (outputs["last_hidden_state"] * mask[:, :, None]).sum(axis=1)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    for a, b in itertools.combinations(range(len(vectors)), 2):
        print(f"{vectors[a] @ vectors[b]:5.2f}  {args.sentences[a]} | {args.sentences[b]}")


if __name__ == "__main__":
    main()
