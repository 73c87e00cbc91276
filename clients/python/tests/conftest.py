import pytest

import ontopic


@pytest.fixture(scope="session")
def judge():
    with ontopic.open() as opened:
        yield opened
