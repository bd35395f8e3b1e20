import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from negspec import Detector


@pytest.fixture(scope="session")
def english():
    return Detector("en")


@pytest.fixture(scope="session")
def command():
    """Runs the wheel's command, and gives what it printed."""

    def run(*arguments, stdin="", code=0):
        line = [sys.executable, "-I", "-m", "negspec", *map(str, arguments)]
        done = subprocess.run(line, input=stdin, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == code, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def pack(tmp_path):
    """A user's pack that extends another beside it, with a cue and a kind that English lacks."""
    files = {
        "base/pack.yaml": "format: 1\nextends: en\nkinds: [allergy]\n",
        "base/lexicon.yaml": "reaction: {kind: allergy, forms: [zorbs]}\n",
        "base/main.rules": "scope reaction on @reaction { let core = anchor next }\n",
        "mine/pack.yaml": "format: 1\nextends: ../base\n",
        "mine/lexicon.yaml": "slang: {kind: negation, forms: [zilch]}\n",
    }
    for name, content in files.items():
        path = tmp_path / "packs" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content)
    return tmp_path / "packs" / "mine"
