"""Builds the Node product into the package, so that the wheel needs only Node."""

import shutil
import subprocess
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildProduct(BuildHookInterface):
    def initialize(self, version, build_data):
        root = Path(self.root)
        # A source distribution holds the product already, and not its sources.
        if (root / "PKG-INFO").exists():
            return
        node = shutil.which("node")
        if node is None:
            raise RuntimeError("Building ontopic needs Node 20.19 or later, with npm: https://nodejs.org")
        subprocess.run([node, "scripts/stand-alone.js", root / "src/ontopic/product"], cwd=root / "../..", check=True)
