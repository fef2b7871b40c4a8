"""Reads the engine's source, so that a new refusal cannot ship without its sentence."""

import ast
import re
from pathlib import Path

import pytest
from django.utils import translation

import scoring.engine
from scoring.wording.refusals import SENTENCES
from tests.scoring.engine.refused import ILLEGAL_DEALS, RULES


def refusals_in_the_engine():
    for path in sorted(Path(scoring.engine.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name("IllegalDealError" | "InvalidRulesError"), args=[code, *_]):
                    yield ast.literal_eval(code), {keyword.arg for keyword in node.keywords}


RAISED = list(refusals_in_the_engine())


@pytest.mark.parametrize(("code", "facts"), RAISED, ids=[code for code, _ in RAISED])
def test_a_refusal_is_worded_in_both_languages_from_its_own_facts(code, facts):
    with translation.override("en"):
        english = str(SENTENCES[code])
    with translation.override("ko"):
        korean = str(SENTENCES[code])

    assert re.search("[가-힣]", korean)
    assert set(re.findall(r"%\((\w+)\)s", english)) == set(re.findall(r"%\((\w+)\)s", korean)) == facts


def test_every_sentence_is_for_a_refusal_that_a_test_provokes():
    provoked = {code for _, code, _, _ in (*ILLEGAL_DEALS, *RULES)}

    assert SENTENCES.keys() == {code for code, _ in RAISED} == provoked
