"""A module of 0.1.0, which passes reads and writes on to wherever each name is now."""

import inspect
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from compat import arguments
from compat.changes import MODULES, NAMES, WITH_ENDINGS

# A patch of a name that is not in a module's own dictionary is undone by deleting the name.
_OVERWRITTEN: defaultdict[tuple[ModuleType, str], list[Any]] = defaultdict(list)


class Facade(ModuleType):
    """Also the class of those of today's modules and packages that have lost a name."""

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [one for one in dir(self) if not one.startswith("_")]
        if _has_submodule(self, name) and name in NAMES.get(self.__name__, ()):
            return import_module(f"{self.__name__}.{name}")
        if home := _home_of(self, name):
            return _as_it_was(getattr(*home), self.__name__)
        if f"{self.__name__}.{name}" in MODULES and not _has_submodule(self, name):
            return import_module(f"{self.__name__}.{name}")
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        if inspect.ismodule(value) and value.__name__ == f"{self.__name__}.{name}":
            if name in NAMES.get(self.__name__, ()):
                value.__class__ = CallableModule
            super().__setattr__(name, value)
        elif home := _home_of(self, name):
            if hasattr(*home):
                _OVERWRITTEN[home].append(getattr(*home))
            setattr(*home, value)
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        home = _home_of(self, name)
        if home is None:
            super().__delattr__(name)
        elif _OVERWRITTEN[home]:
            setattr(*home, _OVERWRITTEN[home].pop())
        else:
            delattr(*home)

    def __dir__(self) -> list[str]:
        moved = vars(import_module(MODULES[self.__name__])) if self.__name__ in MODULES else {}
        return sorted({*vars(self), *moved, *NAMES.get(self.__name__, ())})


class CallableModule(ModuleType):
    """A submodule that has taken the name of one of 0.1.0's functions, and so has to be both."""

    @property
    def __wrapped__(self) -> Any:
        package, _, name = self.__name__.rpartition(".")
        return _as_it_was(resolve_name(NAMES[package][name]), package)

    def __call__(self, *args: Any, **named: Any) -> Any:
        return self.__wrapped__(*args, **named)


def _has_submodule(module: ModuleType, name: str) -> bool:
    folders = vars(module).get("__path__")
    return bool(folders and PathFinder.find_spec(f"{module.__name__}.{name}", folders))


def _home_of(module: ModuleType, name: str) -> tuple[ModuleType, str] | None:
    """The module that has this name now, and what it is called there."""
    if name in vars(module) or name.startswith("__") or _has_submodule(module, name):
        return None
    if target := NAMES.get(module.__name__, {}).get(name):
        home, _, new_name = target.partition(":")
        return import_module(home), new_name
    if module.__name__ in MODULES:
        return import_module(MODULES[module.__name__]), name
    return None


def _as_it_was(value: Any, old_module: str) -> Any:
    if inspect.isfunction(value):
        return _old_function(value, old_module)
    if isinstance(value, type):
        arguments.teach_class(value, old_module)
    return value


@cache
def _old_function(function: Callable[..., Any], old_module: str) -> Callable[..., Any]:
    wrapper = arguments.with_old_names(function, arguments.renamed_in(old_module))
    if old_module in WITH_ENDINGS:
        wrapper = resolve_name("compat.restored.endings:then_declaring")(wrapper)
    return wrapper
