#!/usr/bin/env bash
# Builds the Python client's wheel, installs it in a clean environment, and checks it there.
set -euo pipefail
cd "$(dirname "$0")/../clients/python"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1

python3 -m venv "$scratch/venv"
PATH=$scratch/venv/bin:$PATH
pip wheel --quiet --wheel-dir "$scratch" .
wheel=$(echo "$scratch"/ontopic-*.whl)

# With no index to take a dependency from.
pip install --quiet --no-index "$wheel"
python -c 'import ontopic; assert ontopic.open().group(["judge", "jury", "prison", "banana"])["outlier"] == "banana"'

pip install --quiet --no-compile "$wheel[test]"
ruff check --no-cache
ruff format --no-cache --check
mypy --cache-dir "$scratch/mypy"
pytest -q -p no:cacheprovider
