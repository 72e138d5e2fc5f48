"""Answers the import of a module that has moved, and equips today's modules as they load."""

from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

from compat import attributes, in_place
from compat.changes import ATTRIBUTES, MODULES, NAMES
from compat.facade import Facade

_WITH_CHANGED_MEMBERS = {path.partition(":")[0] for path in (*ATTRIBUTES, *in_place.DECORATORS)}
_WATCHED = {*MODULES, *NAMES, *_WITH_CHANGED_MEMBERS}


def equip(module: ModuleType) -> None:
    """Give one of today's modules what 0.1.0 had there. A second time changes nothing."""
    if module.__name__ in _WATCHED and not vars(module).get("__equipped__"):
        vars(module)["__equipped__"] = True
        attributes.add_to_classes(module)
        in_place.decorate(module)
        if module.__name__ in MODULES or module.__name__ in NAMES:
            module.__class__ = Facade


class _Finder(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _WATCHED or "." not in name:  # the top-level ones call `install`
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.loader is None:
            return ModuleSpec(name, self) if name in MODULES or name in NAMES else None
        load = spec.loader.exec_module

        def load_and_equip(module: ModuleType) -> None:
            load(module)
            equip(module)

        spec.loader.exec_module = load_and_equip  # type: ignore[method-assign]
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return Facade(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in MODULES:
            import_module(MODULES[module.__name__])


FINDER = _Finder()
