"""The leading words of a fitted model's topics. Models are known by what they offer, so no library is imported."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ._errors import OntopicError

#: BERTopic's id for the documents that fit no topic.
OUTLIERS = -1
TOP_WORDS = 10


def _leading(weights: Any, vocabulary: Any, count: int) -> dict[Any, list[str]]:
    """From a NumPy matrix with a row a topic. By size, as gensim ranks the signed weights of LSI."""
    return {
        topic: [str(vocabulary[int(word)]) for word in (-row).argsort(kind="stable")[:count] if row[word] > 0]
        for topic, row in enumerate(abs(weights))
    }


def _scikit_learn(model: Any, vocabulary: Any, count: int) -> dict[Any, list[str]]:
    if hasattr(model, "steps"):
        steps = [step for _, step in model.steps]
        vectorizer = next((step for step in steps if hasattr(step, "vocabulary_")), None)
        return _scikit_learn(steps[-1], vectorizer if vocabulary is None else vocabulary, count)
    if not hasattr(model, "components_"):
        raise OntopicError("MALFORMED_INPUT", f"this {type(model).__name__} is not a fitted topic model")
    if vocabulary is None:
        vocabulary = getattr(model, "feature_names_in_", None)
    if vocabulary is None:
        raise OntopicError("BAD_OPTION", "a scikit-learn model does not know its words: add vocabulary=vectorizer")
    if hasattr(vocabulary, "get_feature_names_out"):
        vocabulary = vocabulary.get_feature_names_out()
    words = sorted(vocabulary, key=vocabulary.__getitem__) if isinstance(vocabulary, Mapping) else list(vocabulary)
    if len(words) != model.components_.shape[1]:
        sizes = f"the vocabulary has {len(words)} words, and the model {model.components_.shape[1]}"
        raise OntopicError("BAD_OPTION", f"{sizes}. Give the vectorizer that the model was fitted with")
    return _leading(model.components_, words, count)


def _bertopic(topics: Mapping[int, Any], count: int) -> dict[Any, list[str]]:
    # It pads a short topic with empty words.
    return {topic: [word for word, _ in pairs if word][:count] for topic, pairs in topics.items() if topic != OUTLIERS}


def _topics_of(model: Any, vocabulary: Any, count: int) -> Mapping[Any, Any] | None:
    is_scikit_learn = hasattr(model, "get_params") and not hasattr(model, "get_topics")
    if is_scikit_learn:
        return _scikit_learn(model, vocabulary, count)
    if vocabulary is not None:
        raise OntopicError("BAD_OPTION", "vocabulary means something only for a scikit-learn model")
    if hasattr(model, "id2word"):
        return _leading(model.get_topics(), model.id2word, count)
    if hasattr(model, "get_topics"):
        return _bertopic(model.get_topics(), count)
    if hasattr(model, "get_topic_words"):
        return {topic: [word for word, _ in model.get_topic_words(topic, top_n=count)] for topic in range(model.k)}
    return None


def _record(id: Any, topic: Any, count: int | None) -> Any:
    # gensim's show_topics(formatted=False) gives (id, pairs).
    if isinstance(topic, tuple) and len(topic) == 2 and isinstance(topic[1], list):
        id, topic = topic
    fields = {"id": id, **topic} if isinstance(topic, Mapping) and "words" in topic else {"id": id, "words": topic}
    if isinstance(fields["words"], Iterable) and not isinstance(fields["words"], str):
        fields["words"] = list(fields["words"])[:count]
    return fields


def word_lists(model: Any, top_words: int | None = None, vocabulary: Any = None) -> list[Any]:
    """Each topic as `{id, words}`. Lists of words are kept whole, unless `top_words` is given."""
    if top_words is not None and not (hasattr(top_words, "__index__") and top_words >= 2):
        raise OntopicError("BAD_OPTION", "top_words must be a whole number of at least 2")
    topics = _topics_of(model, vocabulary, top_words or TOP_WORDS)
    if topics is None:
        if hasattr(model, "columns") or isinstance(model, (str, bytes)) or not isinstance(model, Iterable):
            known = "lists of words, or a fitted gensim, scikit-learn, BERTopic or tomotopy model"
            raise OntopicError("MALFORMED_INPUT", f"expected {known}, not a {type(model).__name__}")
        topics = model if isinstance(model, Mapping) else dict(enumerate(model))
    return [_record(id, topic, top_words) for id, topic in topics.items()]
