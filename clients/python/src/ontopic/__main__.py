"""`python -m ontopic` is the command line."""

import os
import subprocess
import sys

from ._errors import OntopicError
from ._node import command

try:
    arguments = [*command(), *sys.argv[1:]]
except OntopicError as error:
    sys.exit(f"ontopic: {error}")
if os.name == "posix":
    os.execv(arguments[0], arguments)
sys.exit(subprocess.call(arguments))
