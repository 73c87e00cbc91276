"""Times one way to score five topic models from Python, and prints JSON: {seconds, cpu}.

Usage: python model_choice.py CORPUS MODELS WAY
CORPUS holds a text a line, as words split by spaces. MODELS is JSON: models, topics, words. WAY is "ontopic", or one of
gensim's measures. Imports, reading and gensim's dictionary are not timed; starting ontopic and indexing are. The CPU
time includes other processes'.
"""

import json
import os
import sys
import time
from pathlib import Path

import ontopic
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel


def main(corpus_path, models_path, way):
    texts = [line.split() for line in Path(corpus_path).read_text(encoding="utf-8").splitlines()]
    models = json.loads(Path(models_path).read_text(encoding="utf-8"))
    dictionary = Dictionary(texts)
    # Whoever has trained a model has these already.
    bags = [dictionary.doc2bow(text) for text in texts] if way == "u_mass" else None
    began, cpu = time.perf_counter(), sum(os.times()[:4])
    if way == "ontopic":
        with ontopic.open() as judge:
            for topics in models:
                judge.topics(topics, corpus=texts)
    else:
        for topics in models:
            CoherenceModel(topics=topics, texts=texts, corpus=bags, dictionary=dictionary, coherence=way).get_coherence()
    json.dump({"seconds": time.perf_counter() - began, "cpu": sum(os.times()[:4]) - cpu}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
