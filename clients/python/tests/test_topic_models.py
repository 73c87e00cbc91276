import random

import gensim
import numpy
import pandas
import pytest
from sklearn.decomposition import NMF, LatentDirichletAllocation
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.pipeline import make_pipeline

import ontopic
from ontopic._server import Server
from ontopic._topic_models import word_lists

SUBJECTS = [
    ["judge", "jury", "court", "trial", "lawyer", "verdict"],
    ["dough", "flour", "yeast", "oven", "bread", "loaf"],
    ["planet", "orbit", "comet", "galaxy", "star", "moon"],
]
DRAW = random.Random(1)
TOKENS = [DRAW.choices(subject, k=20) for subject in SUBJECTS * 30]
TEXTS = [" ".join(tokens) for tokens in TOKENS]
DICTIONARY = gensim.corpora.Dictionary(TOKENS)
BAGS = [DICTIONARY.doc2bow(tokens) for tokens in TOKENS]


def subjects(lists):
    return sorted(sorted(topic["words"]) for topic in lists)


PLANTED = sorted(map(sorted, SUBJECTS))


@pytest.mark.parametrize(
    "fit",
    [
        lambda: gensim.models.LdaModel(BAGS, 3, DICTIONARY, random_state=1),
        lambda: gensim.models.Nmf(BAGS, 3, DICTIONARY, random_state=1),
        lambda: gensim.models.LsiModel(BAGS, 3, DICTIONARY, random_seed=1),
        lambda: gensim.models.HdpModel(BAGS, DICTIONARY, T=4, K=3, random_state=1),
    ],
    ids=["lda", "nmf", "lsi", "hdp"],
)
def test_a_gensim_model_gives_the_words_that_it_shows(fit):
    model = fit()
    shown = [[word for word, _ in model.show_topic(i, topn=4)] for i in range(len(model.get_topics()))]
    assert word_lists(model, 4) == [{"id": i, "words": words} for i, words in enumerate(shown)]


def test_gensims_own_lists_keep_their_ids():
    model = gensim.models.LdaModel(BAGS, 3, DICTIONARY, random_state=1)
    shown = model.show_topics(formatted=False)
    assert word_lists(shown[1:]) == [{"id": i, "words": shown[i][1]} for i in (1, 2)]


@pytest.mark.parametrize("model", [NMF(3, random_state=1), LatentDirichletAllocation(3, random_state=1)])
def test_a_scikit_learn_model_gives_the_planted_subjects(model):
    vectorizer = CountVectorizer()
    model.fit(vectorizer.fit_transform(TEXTS))
    for vocabulary in (vectorizer, vectorizer.get_feature_names_out(), vectorizer.vocabulary_):
        assert subjects(word_lists(model, 6, vocabulary)) == PLANTED
    for vocabulary, message in [(None, "vocabulary=vectorizer"), (["a", "b"], "has 2 words, and the model 18")]:
        with pytest.raises(ontopic.OntopicError, match=message):
            word_lists(model, 6, vocabulary)


def test_a_pipeline_knows_its_words():
    pipeline = make_pipeline(CountVectorizer(), TfidfTransformer(), NMF(3, random_state=1)).fit(TEXTS)
    assert subjects(word_lists(pipeline, 6)) == PLANTED


def test_bertopics_outliers_and_padding_are_left_out():
    class BERTopicShaped:
        """BERTopic itself brings gigabytes of dependencies."""

        def get_params(self):
            return {}

        def get_topics(self):
            return {-1: [("the", 0.3)], 0: [("cat", 0.2), ("dog", 0.1), ("", 1e-5)]}

    assert word_lists(BERTopicShaped()) == [{"id": 0, "words": ["cat", "dog"]}]


def test_lists_are_kept_whole_unless_cut():
    numbered = [{"id": i, "words": words} for i, words in enumerate(SUBJECTS)]
    assert word_lists(SUBJECTS) == word_lists(numpy.array(SUBJECTS)) == word_lists(numbered) == numbered
    assert word_lists({"law": SUBJECTS[0]}, 2) == [{"id": "law", "words": ["judge", "jury"]}]


@pytest.mark.parametrize("model", [NMF(3), "topics.txt", 3, None])
def test_what_is_no_fitted_model_is_refused(model):
    with pytest.raises(ontopic.OntopicError) as refusal:
        word_lists(model)
    assert refusal.value.code == "MALFORMED_INPUT"


@pytest.mark.parametrize("corpus", [TOKENS, TEXTS, None], ids=["tokens", "texts", "none"])
def test_the_planted_number_of_topics_wins(judge, corpus):
    models = {size: make_pipeline(CountVectorizer(), NMF(size, random_state=1)).fit(TEXTS) for size in (2, 3, 9)}
    results = {size: judge.topics(model, top_words=6, corpus=corpus) for size, model in models.items()}
    assert max(results, key=lambda size: results[size]["quality"]) == 3
    assert pandas.DataFrame(results[3]["topics"])["duplicateOf"].isna().all()
    assert pandas.DataFrame(results[9]["topics"])["duplicateOf"].notna().any()


def test_token_lists_give_gensims_coherence(judge):
    draw = random.Random(2)
    texts = [[*draw.sample(tokens, 4), "new_york", "cars"][: draw.randint(4, 6)] for tokens in TOKENS]
    words = gensim.corpora.Dictionary(texts)
    model = gensim.models.LdaModel([words.doc2bow(tokens) for tokens in texts], 3, words, random_state=1)
    theirs = gensim.models.CoherenceModel(model, texts=texts, coherence="c_v", topn=10, processes=1)
    ours = judge.topics(model, corpus=texts, measures="c-v")
    assert ours["measures"]["c-v"] == pytest.approx(theirs.get_coherence(), abs=1e-6)


def test_a_corpus_comes_in_any_container(judge, tmp_path, monkeypatch):
    (tmp_path / "texts.txt").write_text("\n".join(TEXTS))
    monkeypatch.chdir(tmp_path)
    expected = judge.topics(SUBJECTS, corpus=TEXTS)
    missing = pandas.Series([*TEXTS, None])
    for corpus in ("texts.txt", tmp_path / "texts.txt", iter(TEXTS), missing, numpy.array(TOKENS), map(tuple, TOKENS)):
        assert judge.topics(SUBJECTS, corpus=corpus) == expected
    with pytest.raises(ontopic.OntopicError, match="not bags of word ids"):
        judge.topics(SUBJECTS, corpus=BAGS)


def test_a_corpus_is_sent_again_only_when_it_must_be(monkeypatch):
    sent, exchange = [], Server.exchange
    with ontopic.open() as judge:
        monkeypatch.setattr(Server, "exchange", lambda server, line: sent.append(len(line)) or exchange(server, line))
        corpus = [list(tokens) for tokens in TOKENS]
        first = judge.topics(SUBJECTS, corpus=corpus)
        assert judge.topics(SUBJECTS, corpus=corpus) == first
        assert sent[1] < 1000 < sent[0]
        judge.close()
        assert judge.topics(SUBJECTS, corpus=corpus) == first
        corpus[0][0] = "oven"
        assert judge.topics(SUBJECTS, corpus=corpus) != first
