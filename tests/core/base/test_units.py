"""Reports each cmocka test of tests/unit/ as one of pytest's, so that there is a single count."""
import re

import pytest
from support import BUILD, TESTS, existing

NAMES = [name for path in sorted((TESTS / "unit").glob("*.c"))
         for name in re.findall(r"^UNIT_TEST\((\w+)\)", path.read_text(), re.M)]


@pytest.mark.parametrize("name", NAMES)
def test_unit(box, name):
    done = box.execute(existing(BUILD / "tests/unit/run", "cmocka was not found by configure"), name)
    assert "PASSED  ] 1 test" in done.stdout + done.stderr  # cmocka 1 and 2 differ
