"""An import hook that serves the old names in `parlour.renamed`. Importing this module installs it."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType

from .renamed import RENAMED

_NAMES: dict[str, dict[str, str]] = defaultdict(dict)
for _old, _new in RENAMED.items():
    if ":" in _old:
        _NAMES[_old.partition(":")[0]][_old.partition(":")[2]] = _new


def _present_name(module: str) -> str:
    if module in RENAMED or "." not in module:
        return RENAMED.get(module, module)
    package, _dot, last = module.rpartition(".")
    return f"{_present_name(package)}.{last}"


def _old_attribute(holder: type, new: str) -> object:
    """A method that became a function elsewhere, or a method or field that has a new name."""
    if ":" in new:
        return lambda *args, **options: resolve_name(new)(*args, **options)
    return getattr(holder, new) if callable(getattr(holder, new, None)) else property(attrgetter(new))


def _add_old_names(module: ModuleType, names: dict[str, str]) -> None:
    """A name that went to another module is looked up on first use, so that no import cycle arises."""
    moved = vars(module).setdefault("_moved_names", {})
    for old, new in names.items():
        owner, _dot, attribute = old.rpartition(".")
        if owner:
            setattr(getattr(module, owner), attribute, _old_attribute(getattr(module, owner), new))
        elif ":" in new:
            moved[old] = new
        else:
            setattr(module, old, getattr(module, new))

    def look_up(name: str) -> object:
        if name not in moved:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return resolve_name(moved[name])

    vars(module)["__getattr__"] = look_up


class _KeptModuleLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module, _NAMES[module.__name__])


class _MovedModuleLoader(Loader):
    """Gives the present module itself, so that its classes are the same. One that was split stays empty."""

    def exec_module(self, module: ModuleType) -> None:
        old, new = module.__name__, _present_name(module.__name__)
        if new != old and find_spec(new):
            module = sys.modules[old] = import_module(new)
        if old in _NAMES:
            _add_old_names(module, _NAMES[old])


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        new = _present_name(name)
        if name not in _NAMES and (new == name or not find_spec(new)):
            return None
        if new == name and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _KeptModuleLoader(name, spec.origin)
            return spec
        return ModuleSpec(name, _MovedModuleLoader(), is_package=True)


sys.meta_path.insert(0, _Finder())
