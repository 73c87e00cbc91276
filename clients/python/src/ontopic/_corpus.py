"""A corpus as `ontopic serve` takes it."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Mapping

from ._errors import OntopicError
from ._wire import plain


def _document(given: object) -> object:
    if isinstance(given, (list, tuple)):
        return list(given)
    return given if given is None or isinstance(given, (str, int, float)) else plain(given)


def as_sent(corpus: object, earlier: object = None) -> object:
    """A whole path, since the process stays in the folder where it started; or a copy of the documents.

    If the documents are as they were in an `earlier` copy, returns that very copy.
    """
    if corpus is None:
        return None
    if isinstance(corpus, (str, os.PathLike)):
        return os.path.abspath(corpus)
    if isinstance(corpus, Mapping) or not isinstance(corpus, Iterable):
        raise OntopicError("BAD_OPTION", "corpus must be a path, or documents as strings or as lists of tokens")
    # Comparing is much quicker than copying. NumPy's arrays and pandas' NA refuse to be compared.
    with contextlib.suppress(ValueError, TypeError):
        if isinstance(corpus, list) and corpus == earlier:
            return earlier
    documents = [_document(document) for document in plain(corpus)]
    return earlier if documents == earlier else documents
