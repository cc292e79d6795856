"""SIGKILL at a random moment. POUCHES_TEST_KILLS sets how many times."""

import os

import pytest

from tests.breaking.children import answer_of

KILLS = int(os.environ.get("POUCHES_TEST_KILLS", "4"))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_after_a_kill_the_save_or_the_level_and_its_draft_open_with_all_that_was_written(tmp_path):
    tally = answer_of("killing", tmp_path, KILLS, seconds=300 + 5 * KILLS)
    print(f"\n{tally}")
    assert tally["play"] + tally["edit"] == KILLS
