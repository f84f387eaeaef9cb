"""Continues a text with a language model, whose cache stays on the device.

The folder holds model.onnx and tokenizer.json, as the package optimum-onnx exports them:

optimum-cli export onnx --model HuggingFaceTB/SmolLM2-135M-Instruct --task text-generation-with-past smollm2
pip install ./python "tokenizers>=1"
python examples/python/generate.py smollm2 "The capital of France is"
"""

import argparse
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

import oploom


def main() -> None:
    parser = argparse.ArgumentParser(description="Continues a text, always by the likeliest token.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("prompt", nargs="?", default="The capital of France is")
    parser.add_argument("--tokens", type=int, default=40, help="the most to add")
    parser.add_argument("--device", default="cpu")
    args = parser.parse_args()

    tokenizer = Tokenizer.from_file(str(args.folder / "tokenizer.json")).compile()
    new = tokenizer.encode(args.prompt).ids
    if not new:
        parser.error("the prompt is empty")
    special = {number for number, token in tokenizer.added_tokens.items() if token.special}

    model = oploom.load(args.folder / "model.onnx", device=args.device)
    cache = [output.name for output in model.outputs if output.name.startswith("present")]
    decoder = model.stateful(carry={name: name.replace("present", "past_key_values") for name in cache})

    print(args.prompt, end="", flush=True)
    # A character may span several tokens, and a token's spacing may depend on the one before.
    stream, seen = tokenizer.decode_stream(new), 0
    for _ in range(args.tokens):
        # The first run reads the whole prompt. Each later one reads one token, and has the rest in its cache.
        inputs = {
            "input_ids": np.array([new], np.int64),
            "attention_mask": np.ones((1, seen + len(new)), np.int64),
            "position_ids": np.arange(seen, seen + len(new), dtype=np.int64)[None],
        }
        logits = decoder.run({info.name: inputs[info.name] for info in decoder.inputs})["logits"]
        token = int(logits[0, -1].argmax())
        if token in special:  # Such as the end of the text.
            break
        print(stream.step(token) or "", end="", flush=True)
        seen, new = seen + len(new), [token]
    print()


if __name__ == "__main__":
    main()
