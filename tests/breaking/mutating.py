"""Damages a file as a disk, a text editor or a slip of the hand might. Each returns the file, and what was done."""

import gzip
import json
import re
from xml.etree import ElementTree

NUMBERS = 0, 1, -1, 2, 7, 99, -99, 513, 70_000, 2**31, 2**63, -(2**63), 10**30, 0.5, 1e308
WORDS = "", " ", "grue", "goblin", "torch+flame", "Zoë 🐉", "\0", "\ud83d", "a\nb", "{x} %s", "..", "w" * 5000, "nan"
ANYTHING = *NUMBERS, *WORDS, None, True, [], {}, [[]], [0, 0], {"a": 1}


def in_bytes(rng, content):
    at, length = rng.randrange(len(content)), rng.choice([1, 1, 4, 60])
    ways = {
        "cut short": lambda: content[:at],
        "scrambled": lambda: content[:at] + rng.randbytes(length) + content[at + length :],
        "zeroed": lambda: content[:at] + bytes(len(content) - at),
        "a piece lost": lambda: content[:at] + content[at + length :],
        "a piece twice": lambda: content[: at + length] + content[at:],
        "nested": lambda: content[:at] + b"[" * 5000 + content[at:],
        "a field nested": lambda: content.replace(b"{", b'{"x":' + b"[" * 5000 + b"]" * 5000 + b",", 1),
        "UTF-16": lambda: content.decode(errors="replace").encode("utf-16"),
        "from Windows": lambda: b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"),
    }
    way = rng.choice(list(ways))
    return ways[way](), f"{way} at {at}"


def in_json(rng, content):
    """Walks down at random, so that a long list gets no more of the changes than a short one."""
    node = root = json.loads(content)
    path = []
    while True:
        keys = list(node) if isinstance(node, dict) else range(len(node))
        weights = [
            30
            if key == "components"
            else 8
            if key in ("delve", "campaign", "clock", "exploration", "spots", "layers", "objects")
            else 1
            for key in keys
        ]
        path.append(key := rng.choices(keys, weights)[0])
        if not (isinstance(old := node[key], dict | list) and old and rng.random() < 0.88):
            break
        node = old
    if (luck := rng.random()) < 0.15:
        del node[key]
        return json.dumps(root).encode(), f"{path} removed"
    if luck < 0.25:
        node[key] = node[rng.choice(keys)]
    elif luck < 0.85 and isinstance(old, int | float | str):
        node[key] = not old if isinstance(old, bool) else rng.choice(WORDS if isinstance(old, str) else NUMBERS)
    else:
        node[key] = rng.choice(ANYTHING)
    return json.dumps(root).encode(), f"{path} = {node[key]!r:.40}"


def in_a_save(rng, content):
    text, how = (in_json if rng.random() < 0.9 else in_bytes)(rng, gzip.decompress(content))
    return gzip.compress(text, 1), how


def in_xml(rng, content):
    root = ElementTree.fromstring(content)
    in_tiles = {part for tile in root.iter("tile") for part in tile.iter()}
    parent, element = rng.choice(
        [(root, root)] * 4 + [(a, b) for a in root.iter() for b in a if b not in in_tiles or rng.random() < 0.01]
    )
    if (luck := rng.random()) < 0.2 and element is not root:
        (parent.remove if luck < 0.1 else parent.append)(element)
        how = "removed" if luck < 0.1 else "twice"
    elif element.tag == "data":
        element.text, how = _with_a_cell_changed(rng, element.text, ",")
    else:
        element.set(name := rng.choice([*element.attrib] or ["name"]), value := str(rng.choice(NUMBERS + WORDS)))
        how = f"{name} = {value!r:.40}"
    return ElementTree.tostring(root), f"{element.tag} {element.get('id') or element.get('name')!r:.40}: {how}"


def in_a_table(rng, content):
    text, how = _with_a_cell_changed(rng, content.decode(), "\t")
    return text.encode(errors="replace"), how


def _with_a_cell_changed(rng, text, separator):
    cells = re.split(f"([{separator}\n])", text)
    cells[at := rng.randrange(len(cells))] = str(rng.choice(rng.choice([cells, NUMBERS, WORDS])))
    return "".join(cells), f"cell {at} = {cells[at]!r:.40}"
