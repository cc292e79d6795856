"""Turns plain data into typed values, without passing over any field."""

from collections.abc import Hashable, Iterator
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect

from game.formats.migration import NewerFormatError

T = TypeVar("T")


def unknown_field(path: str) -> NewerFormatError:
    """Returns the error for a field that would otherwise be dropped."""
    return NewerFormatError(f"holds {path[:120]!a}, which this version of the game does not know")


def convert(data: object, kind: type[T], place: str = "") -> T:
    """Raises NewerFormatError for a field that the type lacks, and msgspec.ValidationError for a wrong value."""
    info = _type_info(cast(Hashable, kind))
    first_unknown = next(_unknown_fields(data, info, place), None)
    if first_unknown is not None:
        raise unknown_field(first_unknown)
    return msgspec.convert(data, kind, str_keys=True)


@cache
def _type_info(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _unknown_fields(data: Any, info: inspect.Type, path: str) -> Iterator[str]:
    """Yields the path of each. msgspec refuses them only in a Struct that asks it to, and never in a dataclass."""
    if isinstance(info, inspect.UnionType):
        for member in info.types:
            yield from _unknown_fields(data, member, path)
    elif isinstance(data, dict) and isinstance(info, inspect.StructType | inspect.DataclassType):
        yield from _unknown_in_object(data, info, path)
    elif isinstance(data, dict) and isinstance(info, inspect.DictType):
        for value in data.values():
            yield from _unknown_fields(value, info.value_type, path)
    elif isinstance(data, list) and isinstance(info, inspect.CollectionType):
        for item in data:
            if isinstance(item, dict | list):
                yield from _unknown_fields(item, info.item_type, path)


def _unknown_in_object(
    data: dict[str, Any], info: inspect.StructType | inspect.DataclassType, path: str
) -> Iterator[str]:
    tag_field = None
    if isinstance(info, inspect.StructType) and info.tag_field:
        tag_field = info.tag_field
        if data.get(tag_field, info.tag) != info.tag:  # It is another member of a union.
            return
    types = {field.encode_name: field.type for field in info.fields}
    for name, value in data.items():
        if name == tag_field:
            continue
        if name not in types:
            yield f"{path}.{name}".lstrip(".")
        elif isinstance(value, dict | list):
            yield from _unknown_fields(value, types[name], f"{path}.{name}")
