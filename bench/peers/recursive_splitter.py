"""Times LangChain's recursive splitter. Usage: recursive_splitter.py TEXTS.jsonl MOST_CHARACTERS. Prints JSON."""

import json
import sys
import time

began = time.perf_counter()
from langchain_text_splitters import RecursiveCharacterTextSplitter

path, size = sys.argv[1:]
splitter = RecursiveCharacterTextSplitter(chunk_size=int(size), chunk_overlap=0)
loading = time.perf_counter() - began
with open(path, encoding="utf-8") as lines:
    for line in lines:
        splitter.split_text(json.loads(line)["text"])
print(json.dumps({"seconds": time.perf_counter() - began, "cpu": time.process_time(), "loading": loading}))
