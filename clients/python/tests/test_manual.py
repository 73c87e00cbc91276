import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("page", ["docs/python.md", "clients/python/README.md"])
def test_the_first_example_runs(page, capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"))[1], {})
    assert capsys.readouterr().out.startswith("banana\n")
