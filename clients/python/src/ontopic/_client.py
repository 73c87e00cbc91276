from __future__ import annotations

import json
import os
import threading
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from . import types as t
from ._corpus import as_sent
from ._server import Server
from ._topic_models import word_lists
from ._wire import error_from, request_line, with_python_offsets

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Ontopic:
    """One Node process that answers many calls. Threads may share it, and take turns.

    An interrupted call stops the process, and the next call starts another.
    """

    def __init__(self, **options: Unpack[t.OpenOptions]) -> None:
        self._opening = request_line("open", None, {**options, "corpus": as_sent(options.get("corpus"))})
        self._folder = os.getcwd()
        self._turn = threading.RLock()
        self._server: Server | None = None
        self._running()

    def score(self, text: t.Text, **options: Unpack[t.ScoreOptions]) -> t.ScoreResult:
        """How much a text sticks to one topic, as a whole and block by block."""
        return cast(t.ScoreResult, self._call("score", text, options))

    def segment(self, text: t.Text, **options: Unpack[t.SegmentOptions]) -> t.SegmentResult:
        """Where the topic changes."""
        return cast(t.SegmentResult, self._call("segment", text, options))

    def disambiguate(self, text: t.Text, **options: Unpack[t.DisambiguateOptions]) -> t.DisambiguateResult:
        """The WordNet sense of each content word."""
        return cast(t.DisambiguateResult, self._call("disambiguate", text, options))

    def group(self, words: t.Words, **options: Unpack[t.GroupOptions]) -> t.GroupResult:
        """How much a list of words sticks to one topic, and which word fits least."""
        return cast(t.GroupResult, self._call("group", words, options))

    def topics(
        self, model: Any, *, top_words: int | None = None, vocabulary: Any = None, **options: Unpack[t.TopicsOptions]
    ) -> t.TopicsResult:
        """Judges a whole topic model: lists of words, or a fitted gensim, scikit-learn, BERTopic or tomotopy model.

        A model gives the `top_words` of each topic, 10 by default. A scikit-learn model that is not in a pipeline
        needs its vectorizer, or the list of its words, as `vocabulary`.
        """
        return cast(t.TopicsResult, self._call("topics", word_lists(model, top_words, vocabulary), options))

    def similarity(self, a: str, b: str, **options: Unpack[t.SimilarityOptions]) -> t.SimilarityResult:
        """Compares two words or senses."""
        return cast(t.SimilarityResult, self._call("similarity", [a, b], options))

    def count(self, words: t.Words, **options: Unpack[t.CountOptions]) -> t.CountResult:
        """How many units of the count source hold all the words."""
        return cast(t.CountResult, self._call("count", words, options))

    def close(self) -> None:
        """Stops the process. It also stops when this object is dropped, or when Python ends."""
        with self._turn:
            if self._server:
                self._server.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> tuple[bytes, str]:
        """A copy, such as joblib sends to its workers, starts a process of its own."""
        return self._opening, self._folder

    def __setstate__(self, state: tuple[bytes, str]) -> None:
        self._opening, self._folder = state
        self._turn, self._server = threading.RLock(), None

    def _running(self) -> Server:
        if self._server is None or not self._server.usable:
            server = Server(self._folder)
            try:
                _result(server.exchange(self._opening))
            except BaseException:
                server.stop()
                raise
            self._server = server
        return self._server

    def _call(self, method: str, given: object, options: Mapping[str, object]) -> Any:
        corpus = as_sent(options.get("corpus"))
        with self._turn:
            server = self._running()
            is_held = corpus is not None and corpus == server.documents
            request = request_line(method, given, {**options, "corpus": True if is_held else corpus})
            if isinstance(corpus, list):
                server.documents = None
            result = _result(server.exchange(request))
            if isinstance(corpus, list):
                server.documents = corpus
        return with_python_offsets(result, given)


def _result(line: bytes) -> Any:
    reply = json.loads(line)
    if "error" in reply:
        raise error_from(reply["error"])
    return reply["result"]


def open(**options: Unpack[t.OpenOptions]) -> Ontopic:
    """Starts ontopic. Keep the result for many calls. An option of a call is, here, its default."""
    return Ontopic(**options)
