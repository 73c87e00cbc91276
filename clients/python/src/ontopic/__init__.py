"""Judge topic models, measure how much a text sticks to one topic, and find where topics change."""

from ._client import Ontopic, open
from ._errors import OntopicError

__all__ = ["Ontopic", "OntopicError", "open"]
