"""Times a chunker. Usage: chunkers_speed.py chonkie|recursive TEXTS.jsonl MOST_CHARACTERS. Prints JSON."""

import json
import sys
import time

began = time.perf_counter()
way, path, size = sys.argv[1], sys.argv[2], int(sys.argv[3])
if way == "chonkie":
    from chonkie import SemanticChunker

    # Its model is Model2Vec by default. It counts tokens, of about four characters.
    split = SemanticChunker(chunk_size=size // 4).chunk
else:
    from langchain_text_splitters import RecursiveCharacterTextSplitter

    split = RecursiveCharacterTextSplitter(chunk_size=size, chunk_overlap=0).split_text
loading = time.perf_counter() - began
with open(path, encoding="utf-8") as lines:
    for line in lines:
        split(json.loads(line)["text"])
print(json.dumps({"seconds": time.perf_counter() - began, "cpu": time.process_time(), "loading": loading}))
