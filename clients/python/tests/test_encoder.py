import os

import pytest

import ontopic

RUNTIME = os.environ.get("ONTOPIC_TEST_RUNTIME")
BAKING = "Knead the dough with flour and yeast. Bake the loaf in a hot oven. Slice the bread and butter it."


def test_every_call_that_takes_an_encoder_passes_its_folder_on(judge, tmp_path):
    words = ["Biene", "Honig"]
    texts = [(call, BAKING) for call in (judge.score, judge.segment, judge.disambiguate)]
    for call, given in [*texts, (judge.group, words), (judge.topics, [words])]:
        with pytest.raises(ontopic.OntopicError, match="absent") as raised:
            call(given, encoder=tmp_path / "absent")
        assert raised.value.code == "FILE_NOT_FOUND"


@pytest.mark.skipif(not RUNTIME and not os.environ.get("ONTOPIC_TEST_NO_SKIP"), reason="run `source .ci/encoder.sh`")
def test_a_real_model_given_to_open_reads_the_text(judge, tmp_path, monkeypatch):
    plain = judge.score(BAKING, topic="Making a sourdough at home")
    (tmp_path / "runtime").symlink_to(RUNTIME)
    monkeypatch.setenv("ONTOPIC_CACHE", str(tmp_path))
    with ontopic.open(encoder="Xenova/all-MiniLM-L6-v2") as encoded:
        on, off = (encoded.score(BAKING, topic=topic)["relevance"] for topic in [plain["topic"], "Tax law"])
    assert off < 0.5 < on != plain["relevance"]
