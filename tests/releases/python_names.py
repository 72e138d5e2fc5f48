"""Prints each Python name of a release that no longer works. Run it in a process of its own, as
what a name leads to can depend on what has been imported before.
"""

import inspect
import pkgutil
import sys
from functools import reduce
from importlib import import_module

from tests.releases.archive import recorded

PACKAGES = ("casino", "cli", "cogs", "games", "storage", "views")
ORDERS = ("forwards", "backwards", "after today's modules")


def arguments(function):
    """As `name`, `name=`, `*name` or `/name`: required, optional, keyword-only, positional-only."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    kinds = ("/", "", "...", "*", "**")
    return [kinds[one.kind] + one.name + ("" if one.default is one.empty else "=") for one in found]


def still_takes(then, now):
    """Whether every call that was good is good still."""
    for at, name in enumerate(then):
        if name.startswith(("...", "_")):  # from here on they were given by position alone
            return still_takes(then[:at], now[:at]) and len(now) > at
    kept = {name.removesuffix("=") for name in then}

    def by_position(names):
        return [name.removesuffix("=") for name in names if not name.startswith("*")]

    return (
        by_position(now)[: len(by_position(then))] == by_position(then)
        and all(name in now or f"{name}=" in now for name in then)
        and all(name in kept or name.endswith("=") for name in now)
    )


def _fields(cls):
    return [*getattr(cls, "__dataclass_fields__", ()), *getattr(cls, "_fields", ())]


def _attribute(owner, name):
    return None if name in _fields(owner) else getattr(owner, name)


def _is_built_in(found):
    code = found.__init__ if inspect.isclass(found) else found
    return inspect.isbuiltin(code) or inspect.ismethoddescriptor(code)


def fault(found, then, *, is_member=False):
    """`then` is the arguments that it took, or None if it was not a function or a class of ours."""
    if then is None:
        if inspect.ismodule(found):
            return "is now a module"
        return "is now a method" if is_member and inspect.isfunction(found) else None
    if not callable(found):
        return "can no longer be called"
    now = arguments(found)
    if now is None:
        return None if _is_built_in(found) else "has no signature"
    if not still_takes(then, now):
        return f"took {then}, and takes {now}"
    if inspect.isclass(found) and _fields(found):
        held = {*_fields(found), *dir(found)}
        if lost := {name.strip("*=") for name in then} - held:
            return f"is a record that has lost {sorted(lost)}"
    return None


def _import_todays_modules():
    import_module("bot")
    for package in map(import_module, PACKAGES):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not found.name.endswith("__main__"):
                import_module(found.name)


def faults(release, order):
    names = list(recorded(release, "python").items())
    if order == "after today's modules":
        _import_todays_modules()
    for path, then in reversed(names) if order == "backwards" else names:
        module, name = path.split(":")
        try:
            found = reduce(_attribute, name.split("."), import_module(module))
        except (ImportError, AttributeError) as error:
            yield f"{path}: {error}"
        else:
            if wrong := fault(found, then, is_member="." in name):
                yield f"{path} {wrong}"


if __name__ == "__main__":
    for line in faults(release=sys.argv[1], order=sys.argv[2]):
        print(line)
