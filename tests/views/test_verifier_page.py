"""What tests/browser/test_verifier.py opens is what the bot hands out."""

import re

from scripts import build_verifier
from views import verifier


def test_the_page_is_built_from_its_sources_and_the_catalogues():
    assert verifier.page().decode() == build_verifier.built(), "run `make verifier`"


def test_every_script_is_in_the_page_and_each_of_its_sentences_is_found():
    scripts = list(build_verifier.SOURCES.glob("*.js"))
    assert {script.stem for script in scripts} == set(build_verifier.SCRIPTS)
    calls = sum(len(re.findall(r"(?<!function )\btrc?\(", s.read_text("utf-8"))) for s in scripts)
    assert len(list(build_verifier.messages())) == calls
