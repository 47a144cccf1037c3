"""The package comes from PYTHONPATH or an installation, and the program from the PATH."""
import json
import subprocess

import pytest


@pytest.fixture
def program(tmp_path):
    """Runs the program in the test's folder, and returns what it printed."""
    def run(line, text=""):
        return subprocess.run(["lightsout", *line.split()], input=text, cwd=tmp_path, check=True,
                              capture_output=True, text=True).stdout
    return run


@pytest.fixture
def record(program):
    """The same for a command that prints one JSON record."""
    return lambda line, text="": json.loads(program(line + " --format json", text))
