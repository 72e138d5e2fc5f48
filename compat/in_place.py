"""What is still where 0.1.0 had it, under the same name, but is called in another way.

Old programs and the bot import the very same object, so each is wrapped to take both kinds of
call. That costs the bot a call, so keep what play uses out of here: move its module instead.
"""

import inspect
from collections.abc import Callable
from functools import partial, wraps
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from compat.arguments import Function, show_as, with_details_as_text, with_old_names


def _whole_without_its_parts(init: Function) -> Function:
    """`Casino(db, games)` is what `build_casino` would give."""
    takes = inspect.signature(init).parameters.values()
    parts = {one.name for one in takes if one.kind is one.KEYWORD_ONLY}

    @wraps(init)
    def wrapper(self: Any, *args: Any, **named: Any) -> None:
        if parts & named.keys():
            init(self, *args, **named)
        else:
            resolve_name("compat.restored.casino:assemble")(self, *args, **named)

    return show_as(wrapper, [one for one in takes if one.name not in parts])


def _with_expected(init: Function) -> Function:
    """A table had `expected` before its `road`."""
    takes = list(inspect.signature(init).parameters.values())
    at = [one.name for one in takes].index("road")

    @wraps(init)
    def wrapper(*args: Any, **named: Any) -> None:
        if len(args) > at:
            named["expected"] = args[at]
            args = args[:at] + args[at + 1 :]
        if "expected" in named:
            args[0].expected = named.pop("expected")
        init(*args, **named)

    return show_as(wrapper, [*takes[:at], takes[at].replace(name="expected"), *takes[at:]])


def _route_by_name(confirm: Function) -> Function:
    @wraps(confirm)
    def wrapper(text: str, label: str, route: Any, *args: Any, **named: Any) -> Any:
        if isinstance(route, str):
            route = resolve_name("compat.restored.views:answer_named")(route)
        return confirm(text, label, route, *args, **named)

    return wrapper


_takes_a_pit = partial(with_old_names, renamed={"pit": "services"})

DECORATORS: dict[str, Callable[[Function], Function]] = {
    "casino.house:Casino.__init__": _whole_without_its_parts,
    "casino.refusals:CannotImport.__init__": partial(with_old_names, renamed={"reason": "flaw"}),
    "cogs.baccarat:GameCog.__init__": _takes_a_pit,
    "cogs.baccarat:GameCog.roads": with_details_as_text,
    "cogs.blackjack:GameCog.__init__": _takes_a_pit,
    "cogs.guide:GuideCog.__init__": _takes_a_pit,
    "cogs.guide:GuideCog.show_rules": with_details_as_text,
    "cogs.madness:GameCog.__init__": _takes_a_pit,
    "storage.tables:Table.__init__": _with_expected,
    "views.screen:confirm": _route_by_name,
}


def decorate(module: ModuleType) -> None:
    """A line that is out of date is for the tests to find. It must not stop the bot."""
    for path, decorator in DECORATORS.items():
        home, _, dotted = path.partition(":")
        if home == module.__name__:
            cls, _, name = dotted.rpartition(".")
            owner = vars(module).get(cls) if cls else module
            if inspect.isfunction(function := getattr(owner, name, None)):
                setattr(owner, name, decorator(function))
