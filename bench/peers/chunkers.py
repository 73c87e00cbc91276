"""Times a chunker, and prints JSON. Usage: chunkers.py TEXTS.jsonl MOST_CHARACTERS [MODEL2VEC_MODEL].

With a model it is Chonkie's semantic chunker, and without one LangChain's recursive splitter.
"""

import json
import sys
import time

CHARACTERS_A_TOKEN = 4


def chonkie(size, model):
    from chonkie import Model2VecEmbeddings, SemanticChunker

    return SemanticChunker(Model2VecEmbeddings(model), chunk_size=size // CHARACTERS_A_TOKEN).chunk


def langchain(size):
    from langchain_text_splitters import RecursiveCharacterTextSplitter

    return RecursiveCharacterTextSplitter(chunk_size=size, chunk_overlap=0).split_text


path, size, *model = sys.argv[1:]
began = time.perf_counter()
split = (chonkie if model else langchain)(int(size), *model)
loading = time.perf_counter() - began
with open(path, encoding="utf-8") as lines:
    for line in lines:
        split(json.loads(line)["text"])
print(json.dumps({"seconds": time.perf_counter() - began, "cpu": time.process_time(), "loading": loading}))
