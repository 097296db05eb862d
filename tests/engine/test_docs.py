"""The examples in the docs run."""

import json
import re
from pathlib import Path

import pytest

import hanpan

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("page", ["README.md", "README.ko.md", "docs/python.md"])
def test_python_examples_run(page):
    for example in blocks(page, "python"):
        exec(example, {})


def test_the_example_record_and_positions_open():
    record, *positions = map(json.loads, blocks("docs/records.md", "json"))
    assert len(hanpan.from_record(record).moves) == 2
    assert [hanpan.from_position(position).id for position in positions] == ["onecard", "urisai"]
