"""A small sample of `make sweep`."""

import pytest

from benchmarks.sweep import fault_in


@pytest.mark.parametrize("number", range(24))
def test_a_world_generates_and_some_print(number):
    assert fault_in(number, printed=number == 5) == ""
