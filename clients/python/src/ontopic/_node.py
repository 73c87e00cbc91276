"""Finds Node, and the product that came in the wheel."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from ._errors import OntopicError

PROGRAM = Path(__file__).parent / "product" / "dist" / "joined" / "bin.js"
NEED = "ontopic needs Node 20.19+, 22.12+ or 24+"
REMEDY = "Install it from https://nodejs.org, or set ONTOPIC_NODE to its path."


def _is_supported(version: tuple[int, ...]) -> bool:
    return (20, 19) <= version < (21,) or (22, 12) <= version < (23,) or version >= (24,)


def command() -> list[str]:
    """What runs the command line."""
    name = os.environ.get("ONTOPIC_NODE") or "node"
    node = shutil.which(name)
    if node is None:
        raise OntopicError("NODE_UNAVAILABLE", f"{NEED}, and `{name}` was not found. {REMEDY}")
    try:
        said = subprocess.run([node, "--version"], stdin=subprocess.DEVNULL, capture_output=True, text=True).stdout
    except OSError as error:
        raise OntopicError("NODE_UNAVAILABLE", f"{NEED}, and {node} does not start: {error}. {REMEDY}") from error
    version = re.match(r"v(\d+)\.(\d+)\S*", said)
    if version is None or not _is_supported(tuple(map(int, version.groups()))):
        found = version[0] if version else "not Node"
        raise OntopicError("NODE_UNAVAILABLE", f"{NEED}, and {node} is {found}. {REMEDY}")
    return [os.path.abspath(node), str(PROGRAM)]
