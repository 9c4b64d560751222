"""Files that were saved under an earlier format still open, whole, and get the verdicts that they should."""

import json

import pytest

import cardlaw
from support import ROOT, conforming

SAVED = ROOT / "tests" / "data" / "format-1"
CASES = [
    pytest.param(path.parent, case, id=f"{path.parent.name}/{case['file']}")
    for path in sorted(SAVED.glob("*/expected.jsonl"))
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines())
]


@pytest.mark.parametrize(("folder", "case"), CASES)
def test_case(folder, case, monkeypatch):
    monkeypatch.chdir(folder)
    flags = list(zip(case.get("args", [])[::2], case.get("args", [])[1::2], strict=True))
    how = {flag[2:]: value for flag, value in flags if flag != "--option"}
    how["options"] = dict(value.split("=") for flag, value in flags if flag == "--option")
    [verdict] = conforming(getattr(cardlaw, case["command"])(case["file"], **how))
    for key in {"verdict", "finished", "scores", "points"} & set(case):
        assert getattr(verdict, key) == case[key]
    lines = [fault.line for fault in verdict.faults]
    assert sorted(verdict.winners) == sorted(case.get("winners", verdict.winners))
    assert lines == case.get("lines", lines)
    if "line" in case:
        assert lines[0] == case["line"]
    if "rule" in case:
        assert verdict.faults[0].rule in case["rule"]
    if "related" in case:
        assert set(case["related"]) & set(verdict.faults[0].related)


@pytest.mark.parametrize("name", ["topas", "sleeping-queens"])
def test_a_saved_ruleset_rules_as_it_did(name):
    log = SAVED / "disputes" / {"topas": "topas-rulebook.txt", "sleeping-queens": "queens-fifty-points.txt"}[name]
    [verdict] = cardlaw.check(log, rules=SAVED / "rulesets" / f"{name}.yaml")
    assert (verdict.verdict, max(verdict.scores.values())) == ("legal", {"topas": 23, "sleeping-queens": 50}[name])


def test_a_saved_variant_still_fits_its_base():
    [path] = (SAVED / "rulesets").glob("*witch*")
    assert "witch" in cardlaw.load(path).declared.moves


def test_saved_records():
    verdicts = conforming(cardlaw.check(SAVED / "records"))
    assert [(each.id, each.verdict) for each in verdicts] == [("1", "illegal"), ("club-17", "legal")]
