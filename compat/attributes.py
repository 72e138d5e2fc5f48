"""Gives today's classes the attributes that they had in 0.1.0. Nothing of theirs is replaced."""

import inspect
from enum import EnumType
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from compat.changes import ATTRIBUTES


class _Renamed:
    def __init__(self, new_name: str) -> None:
        self._new_name = new_name

    def __get__(self, instance: Any, owner: type) -> Any:
        if instance is None:
            return getattr(owner, self._new_name, self)
        return getattr(instance, self._new_name)

    def __set__(self, instance: Any, value: Any) -> None:
        setattr(instance, self._new_name, value)


class _Restored:
    """A function or a property, which is not imported until it is used."""

    def __init__(self, target: str) -> None:
        self._target = target

    def __get__(self, instance: Any, owner: type) -> Any:
        return resolve_name(self._target).__get__(instance, owner)

    def __set__(self, instance: Any, value: Any) -> None:
        resolve_name(self._target).__set__(instance, value)


def _has(cls: type, name: str) -> bool:
    return any(name in vars(one) or name in inspect.get_annotations(one) for one in cls.__mro__)


def _add(cls: type, old: str, new: str) -> None:
    if isinstance(cls, EnumType):
        if member := cls._member_map_.get(new):
            setattr(cls, old, member)
            cls._member_map_[old] = member
    else:
        setattr(cls, old, _Restored(new) if ":" in new else _Renamed(new))


def add_to_classes(module: ModuleType) -> None:
    """A line that is out of date is for the tests to find. It must not stop the bot."""
    for path, lost in ATTRIBUTES.items():
        home, _, name = path.partition(":")
        if home == module.__name__ and (cls := vars(module).get(name)):
            for old, new in lost.items():
                if not _has(cls, old):
                    _add(cls, old, new)
