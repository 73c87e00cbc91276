"""The options that calls take, and the records that they return.

Options are the API's, in snake case; each is passed on by its name, so a new one is a line here. Records keep the
names of the command's JSON.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Optional, TypedDict, Union

Path = Union[str, "os.PathLike[str]"]
Id = Union[str, int]
#: A string, or {"id": ..., "text": ...}, which for `score` may have its own "topic".
Text = Union[str, Mapping[str, Any]]
#: Words, (word, weight) pairs, or {"id": ..., "words": ...}.
Words = Union[Iterable[str], Iterable[tuple[str, float]], Mapping[str, Any]]
Scores = dict[str, Optional[float]]


class _Options(TypedDict, total=False):
    threads: int


class CountOptions(_Options, total=False):
    max_requests: int


class SimilarityOptions(CountOptions, total=False):
    measures: Union[str, Sequence[str]]


class _TextOptions(_Options, total=False):
    markup: str
    sentence_per_line: bool


class _ExplainedOptions(SimilarityOptions, total=False):
    explain: bool


class _EncodedOptions(_Options, total=False):
    #: An ONNX sentence model: its folder, or its name on the Hugging Face hub.
    encoder: Path


class GroupOptions(_EncodedOptions, _ExplainedOptions, total=False):
    #: A path, or documents as strings or as lists of tokens.
    corpus: Union[Path, Iterable[str], Iterable[Sequence[str]]]
    corpus_column: str


class TopicsOptions(GroupOptions, total=False):
    pass


class ScoreOptions(_TextOptions, _EncodedOptions, _ExplainedOptions, total=False):
    topic: str
    blocks: Literal["fixed", "segments"]
    senses: Literal["all", "gold"]


class SegmentOptions(_TextOptions, _EncodedOptions, total=False):
    segments: int
    level: Literal["subjects", "sections"]
    max_size: int
    min_size: int


class DisambiguateOptions(_TextOptions, _EncodedOptions, total=False):
    method: str


class OpenOptions(ScoreOptions, SegmentOptions, DisambiguateOptions, TopicsOptions, total=False):
    counts: Path
    window: int
    wordnet: Path
    ic: Path
    domains: Path


class Extent(TypedDict):
    """`text[start:end]` is the passage."""

    start: int
    end: int


class Subject(TypedDict):
    domains: list[str]
    words: list[str]


class OffTopic(Extent):
    sentence: int
    fit: float


class ChainWord(Extent):
    lemma: str


class Chain(TypedDict):
    score: float
    words: list[ChainWord]


class _BlockExtras(TypedDict, total=False):
    relevance: Optional[float]
    chains: list[Chain]


class Block(Extent, _BlockExtras):
    homogeneity: Optional[float]
    measures: Scores
    words: list[str]


class Part(Extent):
    topics: Subject


class _ScoreExtras(TypedDict, total=False):
    topic: str
    relevance: Optional[float]


class ScoreResult(_ScoreExtras):
    id: Id
    homogeneity: Optional[float]
    percentile: Optional[float]
    measures: Scores
    topics: Subject
    offTopic: list[OffTopic]
    parts: list[Part]
    blocks: list[Block]
    notes: list[str]


class _Times(TypedDict, total=False):
    startTime: float
    endTime: float


class Segment(Extent, _Times):
    firstSentence: int
    text: str
    headings: list[str]
    homogeneity: Optional[float]
    topics: Subject


class SegmentResult(TypedDict):
    id: Id
    segments: list[Segment]
    notes: list[str]


class _GroupExtras(TypedDict, total=False):
    name: str
    pairs: list[list[Optional[float]]]


class GroupResult(_GroupExtras):
    id: Id
    words: list[str]
    label: Optional[str]
    missing: list[str]
    homogeneity: Optional[float]
    measures: Scores
    outlier: Optional[str]
    fit: list[Optional[float]]
    parts: list[list[str]]
    notes: list[str]


class Topic(GroupResult):
    duplicateOf: Optional[Id]


class _TopicsExtras(TypedDict, total=False):
    overlaps: list[list[float]]


class TopicsResult(_TopicsExtras):
    id: Id
    quality: Optional[float]
    homogeneity: Optional[float]
    diversity: Optional[float]
    measures: Scores
    topics: list[Topic]
    notes: list[str]


class SimilarityResult(TypedDict):
    a: str
    b: str
    measures: Scores
    missing: list[str]
    notes: list[str]


class _TokenExtras(TypedDict, total=False):
    procedure: int


class Token(Extent, _TokenExtras):
    text: str
    lemma: str
    pos: str
    sense: Optional[str]
    gloss: Optional[str]
    confidence: Optional[float]


class _MayHaveNotes(TypedDict, total=False):
    notes: list[str]


class DisambiguateResult(_MayHaveNotes):
    id: Id
    tokens: list[Token]


class CountResult(_MayHaveNotes):
    words: list[str]
    count: int
    total: Optional[int]
