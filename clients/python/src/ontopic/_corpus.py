"""A corpus as `ontopic serve` takes it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any

from ._errors import OntopicError
from ._wire import plain


def _document(given: Any) -> object:
    if given is None or isinstance(given, (str, int, float)):
        return given
    tokens = given if isinstance(given, (list, tuple)) else plain(given)
    if not isinstance(tokens, (list, tuple)):
        return tokens
    try:
        # A space parts tokens anyway, and one string is many times quicker to send than its parts.
        return (" ".join(tokens),)
    except TypeError:
        return tokens


def as_sent(corpus: object) -> object:
    """A whole path, since the process stays in the folder where it started; or a copy of the documents.

    Comparing two copies tells whether the documents have changed since the last call.
    """
    if corpus is None:
        return None
    if isinstance(corpus, (str, os.PathLike)):
        return os.path.abspath(corpus)
    if isinstance(corpus, Mapping) or not isinstance(corpus, Iterable):
        raise OntopicError("BAD_OPTION", "corpus must be a path, or documents as strings or as lists of tokens")
    return [_document(document) for document in plain(corpus)]
