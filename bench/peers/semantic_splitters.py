"""Cuts texts with Chonkie's and LangChain's semantic splitters, on an ONNX model. Prints their cuts and CPU time.

Usage: python semantic_splitters.py MODEL_FOLDER TEXTS.json
"""

import json
import sys
import time

import numpy as np
import onnxruntime
from chonkie import BaseEmbeddings, SemanticChunker
from langchain_experimental.text_splitter import SemanticChunker as LangChainChunker
from tokenizers import Tokenizer

folder, path = sys.argv[1:]
tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
tokenizer.no_padding()
tokenizer.no_truncation()
settings = onnxruntime.SessionOptions()
settings.intra_op_num_threads = 1
session = onnxruntime.InferenceSession(f"{folder}/onnx/model_quantized.onnx", settings)


class Model(BaseEmbeddings):
    """Serves both libraries. A text is encoded once, so that further settings cost little."""

    dimension = session.get_outputs()[0].shape[-1]

    def __init__(self):
        super().__init__()
        self.known = {}

    def embed(self, text):
        if text not in self.known:
            ids = np.array([tokenizer.encode(text).ids[:512]])
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            mean = session.run(None, {i.name: inputs[i.name] for i in session.get_inputs()})[0][0].mean(0)
            self.known[text] = mean / np.linalg.norm(mean)
        return self.known[text]

    def embed_documents(self, texts):
        return [self.embed(text) for text in texts]

    def get_tokenizer(self):
        return tokenizer


def chonkie(model, **options):
    chunker = SemanticChunker(model, **options)
    return lambda text: [chunk.text for chunk in chunker.chunk(text)]


def langchain(model, **options):
    return LangChainChunker(model, **options).split_text


SETTINGS = {
    chonkie: [{}, *({"threshold": threshold} for threshold in (0.1, 0.2, 0.4))],
    langchain: [{}, *({"breakpoint_threshold_amount": amount} for amount in (85, 90, 98))],
}

with open(path, encoding="utf-8") as file:
    texts = json.load(file)
results = []
for splitter, choices in SETTINGS.items():
    model = Model()
    for options in choices:
        split, began = splitter(model, **options), time.process_time()
        chunks = [split(text) for text in texts]
        seconds = None if options else time.process_time() - began
        results.append({"name": splitter.__name__, "options": options, "seconds": seconds, "chunks": chunks})
print(json.dumps(results))
