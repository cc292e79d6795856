from itertools import pairwise
from random import Random

import pytest

from game.ui.kit.painter import font
from game.ui.kit.wrapping import line_spans, wrapped


@pytest.mark.parametrize("seed", range(10))
def test_lines_hold_every_character_once_and_only_a_lone_word_overflows(game, seed):
    rng, typeface = Random(seed), font("text", 16)
    text = "".join(rng.choices(["a ", "wide ", "Mmm", "iii", "\n", "  ", "/a/long/path/with/no/space/in/it"], k=80))
    spans = line_spans(text, typeface, width := rng.randrange(20, 400))
    assert (spans[0][0], spans[-1][1]) == (0, len(text))
    assert all(before[1] == after[0] for before, after in pairwise(spans))
    for line in wrapped(text, typeface, width):
        assert "\n" not in line
        assert typeface.size(line)[0] <= width or (" " not in line and len(line) < 24)


def test_a_line_takes_as_many_whole_words_as_fit(game):
    typeface = font("text", 16)
    width = typeface.size("one two")[0]
    assert wrapped("one two one two\none", typeface, width) == ["one two", "one two", "one"]
    assert wrapped("one two", typeface, width - 1) == ["one", "two"]
    assert wrapped("one two \none", typeface, width) == ["one two", "one"]
    assert wrapped("", typeface, width) == [""]
