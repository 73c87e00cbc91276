"""Trains the NMF and LDA models that `ontopic evaluate model-choice` judges, and prints them as a line of JSON.

Usage: OMP_NUM_THREADS=1 python train_topic_models.py DATA CORPUS SEED [CLASSES]
With CLASSES, only the documents of so many classes, drawn at random, are used.
A model's agreement is the adjusted mutual information of the documents' leading topics and their classes.
"""

import json
import random
import sys
from pathlib import Path

from gensim.matutils import Sparse2Corpus
from gensim.models import LdaModel
from sklearn.decomposition import NMF
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.metrics import adjusted_mutual_info_score

SIZES = [5, 10, 20, 40, 80]


def classed_texts(data, corpus):
    def lines(name):
        return (Path(data) / corpus / name).read_text(encoding="utf-8").rstrip().split("\n")

    if corpus == "stackoverflow":
        return lines("titles.txt"), lines("labels.txt")
    rows = [line.split("\t") for line in lines("corpus.tsv")]
    return [row[0] for row in rows], [row[2] for row in rows]


def nmf(counts, size, seed):
    model = NMF(size, init="random", max_iter=60, random_state=seed)
    shares = model.fit_transform(TfidfTransformer().fit_transform(counts))
    return model.components_, shares * model.components_.sum(axis=1)


def lda(counts, size, seed):
    bags = list(Sparse2Corpus(counts, documents_columns=False))
    passes = max(2, 12_000 // len(bags))
    model = LdaModel(bags, size, passes=passes, chunksize=len(bags) // 5, eval_every=None, random_state=seed)
    return model.get_topics(), model.inference(bags)[0]


def main(data, corpus, seed, class_count=None):
    texts, classes = classed_texts(data, corpus)
    kept = sorted(set(classes))
    if class_count:
        kept = sorted(random.Random(int(seed)).sample(kept, int(class_count)))
    texts, classes = zip(*[row for row in zip(texts, classes) if row[1] in kept])
    vectorizer = CountVectorizer(stop_words="english", min_df=5, max_df=0.5)
    counts = vectorizer.fit_transform(texts)
    words = vectorizer.get_feature_names_out()
    models = []
    for train in (nmf, lda):
        for size in SIZES:
            weights, shares = train(counts, size, int(seed))
            agreement = round(adjusted_mutual_info_score(classes, shares.argmax(axis=1)), 4)
            topics = [" ".join(words[(-row).argsort(kind="stable")[:10]]) for row in weights]
            models.append({"method": train.__name__, "agreement": agreement, "topics": topics})
    print(json.dumps({"corpus": corpus, "seed": int(seed), "classes": kept, "models": models}))


if __name__ == "__main__":
    main(*sys.argv[1:])
