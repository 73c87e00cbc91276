import re
from pathlib import Path

import gensim
import pytest

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("page", ["docs/python.md", "clients/python/README.md"])
def test_the_first_example_runs(page, capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"))[1], {})
    assert capsys.readouterr().out.startswith("banana\n")


def test_the_lines_that_replace_coherence_model_run(capsys):
    texts = [["judge", "jury", "court"], ["dough", "flour", "oven"]] * 30
    words = gensim.corpora.Dictionary(texts)
    lda = gensim.models.LdaModel([words.doc2bow(text) for text in texts], 2, words, random_state=1)
    page = (ROOT / "docs/topic-models.md").read_text(encoding="utf-8")
    names = {"lda": lda, "texts": texts}
    for example in re.findall(r"(?s)```python\n(.*?)```", page):
        exec(example, names)
    assert 0 <= names["result"]["quality"] <= 1
    assert "duplicateOf" in capsys.readouterr().out
