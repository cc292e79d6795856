"""Damaged files. POUCHES_TEST_MUTANTS sets how many."""

import os
import sys

import pytest

from tests.breaking.children import answer_of

MUTANTS = int(os.environ.get("POUCHES_TEST_MUTANTS", "60"))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_a_damaged_file_can_be_used_or_is_refused_with_a_clear_message(tmp_path):
    seed = os.environ.get("POUCHES_TEST_SEED", "0")
    answer = answer_of("fuzzing", tmp_path, MUTANTS, seed, seconds=300 + 2 * MUTANTS)
    print(f"\n{answer['outcomes']}")
    assert not answer["faults"], "\n".join(answer["faults"])
    assert sum(answer["outcomes"].values()) == MUTANTS
    assert {outcome.split()[1] for outcome in answer["outcomes"]} == {"used", "refused"}
