import json
import re
import subprocess
import sys
import typing

import numpy
import pandas
import pytest

import ontopic
from ontopic import types

LAW = "The judge sent the jury out. The court heard the appeal of the prisoner. The lawyer read the verdict. "
BAKING = "Knead the dough with flour and yeast. Bake the loaf in a hot oven. Slice the bread and butter it. "
TEXT = LAW * 2 + BAKING * 2


def command(*arguments, text=""):
    line = [sys.executable, "-m", "ontopic", *arguments]
    return subprocess.run(line, input=text, capture_output=True, text=True, check=True).stdout


def test_a_call_returns_what_the_command_prints(judge):
    printed = command("score", "-", "--sentence-per-line", "--format", "jsonl", text=TEXT)
    assert judge.score({"id": "stdin", "text": TEXT}, sentence_per_line=True) == json.loads(printed)


def conforms(value, kind):
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Union:
        return any(conforms(value, part) for part in parts)
    if origin is list:
        return all(conforms(item, parts[0]) for item in value)
    if origin is dict:
        return all(conforms(item, parts[1]) for item in value.values())
    if not hasattr(kind, "__required_keys__"):
        return isinstance(value, (int, float) if kind is float else kind)
    fields = typing.get_type_hints(kind)
    assert kind.__required_keys__ <= value.keys() <= fields.keys(), kind
    return all(conforms(item, fields[name]) for name, item in value.items())


def test_the_types_describe_the_records(judge):
    assert conforms(judge.score(LAW * 4 + "Bake the loaf in a hot oven.", explain=True), types.ScoreResult)
    assert conforms(judge.segment(TEXT), types.SegmentResult)
    assert conforms(judge.disambiguate(TEXT, method="mihalcea"), types.DisambiguateResult)
    assert conforms(judge.group(["cat", "dog", "xqzzy"], explain=True), types.GroupResult)
    assert conforms(judge.topics([["cat", "dog"], ["cat", "dog"], ["xqzzy"]], explain=True), types.TopicsResult)
    assert conforms(judge.similarity("car", "bus"), types.SimilarityResult)
    assert conforms(judge.count(["car"]), types.CountResult)


@pytest.mark.parametrize("name", ["score", "segment", "disambiguate", "group", "topics", "similarity", "count"])
def test_the_types_name_every_option(judge, name):
    with pytest.raises(ontopic.OntopicError) as refusal:
        getattr(judge, name)(*[["a"], "b"][: 1 + (name == "similarity")], nonsense=1)
    offered = set(re.findall(r"\w+", str(refusal.value).split("Choose from:")[1]))
    callbacks = {"signal", "on_progress", "on_warning", "size_of"}
    assert offered - callbacks == set(getattr(types, f"{name.title()}Options").__annotations__)


@pytest.mark.parametrize("extra", ["\U0001f600\U0001d11e", "é\u2028", "\ud83d"])
def test_offsets_are_those_of_slices(judge, extra):
    text = f"{extra} " + TEXT.replace(" the ", f" {extra} the ")
    tokens = judge.disambiguate({"text": text})["tokens"]
    assert [text[token["start"] : token["end"]] for token in tokens] == [token["text"] for token in tokens]
    last = judge.segment(text, segments=2)["segments"][-1]
    assert re.fullmatch(r"(?s)\s*Knead.*butter it\.\s*", text[last["start"] : last["end"]])
    assert last["end"] <= len(text)


def test_words_come_in_any_container(judge):
    words = ["judge", "jury", "banana"]
    weighted = [(word, numpy.float32(0.5)) for word in words]
    for given in (tuple(words), iter(words), numpy.array(words), pandas.Series(words), weighted):
        assert judge.group(given) == judge.group(words)


def test_results_go_into_a_data_frame(judge):
    groups = pandas.DataFrame([judge.group(words) for words in (["judge", "jury", "prison", "banana"], ["xqzzy"])])
    assert groups["homogeneity"].isna().tolist() == [False, True]
    assert groups["outlier"][0] == "banana"
    assert pandas.DataFrame(judge.segment(TEXT, segments=2)["segments"])["firstSentence"].tolist() == [0, 6]


@pytest.mark.parametrize(
    ("call", "code", "message"),
    [
        (lambda judge: judge.score("x", sentence_per_lin=True), "BAD_OPTION", 'Did you mean "sentence_per_line"'),
        (lambda judge: judge.score("x", on_progress=print), "BAD_OPTION", "cannot be a function"),
        (lambda judge: judge.score(float("nan")), "MALFORMED_INPUT", "expected a string"),
        (lambda judge: judge.score(pandas.NA), "MALFORMED_INPUT", "expected a string"),
        (lambda judge: judge.score(b"bytes"), "MALFORMED_INPUT", "type bytes"),
        (lambda judge: judge.group("cat dog"), "MALFORMED_INPUT", "a list of words"),
        (lambda judge: judge.group(pandas.DataFrame({"a": [1], "b": [2]})), "MALFORMED_INPUT", "one column"),
        (lambda judge: judge.group([f"w{i}x" for i in range(1001)]), "LIMIT_EXCEEDED", "000 words"),
        (lambda _: ontopic.open(counts="./nowhere"), "FILE_NOT_FOUND", "nowhere"),
    ],
)
def test_an_error_keeps_its_code_and_costs_only_its_call(judge, call, code, message):
    with pytest.raises(ontopic.OntopicError, match=message) as refusal:
        call(judge)
    assert refusal.value.code == code
    assert judge.count(["cat"])["words"] == ["cat"]


def test_open_takes_resources_and_defaults(tmp_path):
    for name, text in {"a": LAW, "b": BAKING}.items():
        (tmp_path / f"{name}.txt").write_text(text)
    command("index", "build", tmp_path / "a.txt", tmp_path / "b.txt", "--out", tmp_path / "index")
    with ontopic.open(counts=tmp_path / "index", measures="wup") as own:
        assert own.count(["dough"]) == {"words": ["dough"], "count": 1, "total": 2}
        assert list(own.similarity("car", "bus")["measures"]) == ["wup"]
