"""Lets today's functions take the arguments that they took in 0.1.0, as well as their own."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache, wraps
from typing import Any

from compat.changes import ARGUMENTS

Function = Callable[..., Any]


def renamed_in(old_module: str) -> dict[str, str]:
    package = old_module.partition(".")[0]
    return ARGUMENTS.get(package, {}) | ARGUMENTS.get(old_module, {})


def show_as(wrapper: Function, parameters: list[inspect.Parameter]) -> Function:
    vars(wrapper)["__signature__"] = inspect.Signature(parameters)
    return wrapper


def with_old_names(function: Function, renamed: Mapping[str, str]) -> Function:
    """The function itself, if none of its arguments is among those renamed."""
    takes = inspect.signature(function).parameters
    new_names = {old: new for old, new in renamed.items() if new in takes and old not in takes}
    if not new_names:
        return function

    @wraps(function)
    def wrapper(*args: Any, **named: Any) -> Any:
        for old in new_names.keys() & named.keys():
            named[new_names[old]] = named.pop(old)
        return function(*args, **named)

    if inspect.iscoroutinefunction(function):
        wrapper = _as_coroutine_function(wrapper)
    old_names = {new: old for old, new in new_names.items()}
    shown = [one.replace(name=old_names.get(name, name)) for name, one in takes.items()]
    return show_as(wrapper, shown)


def _as_coroutine_function(function: Function) -> Any:
    @wraps(function)
    async def wrapper(*args: Any, **named: Any) -> Any:
        return await function(*args, **named)

    return wrapper


def with_details_as_text(method: Function) -> Function:
    """A cog's handler took the details of a button's id one by one, where it now takes a route."""
    takes = inspect.signature(method).parameters
    if list(takes) != ["self", "reply", "route"]:
        return method
    kind = takes["route"].annotation
    old = [takes["self"], takes["reply"], *inspect.signature(kind).parameters.values()]

    @wraps(method)
    async def wrapper(*args: Any, **named: Any) -> Any:
        if "route" in named or isinstance(args[-1], kind):
            return await method(*args, **named)
        cog, reply, *details = inspect.Signature(old).bind(*args, **named).args
        return await method(cog, reply, kind.parse([one for one in details if one is not None]))

    return show_as(wrapper, old)


@cache
def teach_class(cls: type, old_module: str) -> None:
    """Changes the class itself, since today's code makes instances that must be of the old one."""
    renamed = renamed_in(old_module)
    for name in dir(cls) if renamed else ():
        if name.startswith("_") and name not in ("__init__", "__new__"):
            continue
        held = inspect.getattr_static(cls, name, None)
        binding = type(held) if isinstance(held, staticmethod | classmethod) else None
        method = held.__func__ if isinstance(held, staticmethod | classmethod) else held
        if inspect.isfunction(method):
            wrapper = with_details_as_text(with_old_names(method, renamed))
            if wrapper is not method:
                setattr(cls, name, binding(wrapper) if binding else wrapper)
