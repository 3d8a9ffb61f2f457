"""Lets a program that runs in a temporary folder import from the user's folder, and logs what it imports.

Python runs this file as it starts, so the program has no frame of ours below it. It imports only what Python has
loaded by then: anything more would hide a module of the user's with the same name.
"""

import os
import sys

# These hold what importlib.machinery offers.
import _frozen_importlib as bootstrap
import _frozen_importlib_external as machinery

SOURCE: str = os.environ["GRIDPROOF_SOURCE"]
LOAD_LOG: str = os.environ["GRIDPROOF_LOAD_LOG"]
# The temporary folder stands for the source's folder, and so do the three above it for the three above that.
WORK_FOLDER: str = os.getcwd()
WORK_ROOT: str = os.path.normpath(os.path.join(WORK_FOLDER, "..", "..", ".."))
OWN_ENTRIES: "list[str]" = os.environ.get("PYTHONPATH", "").split(os.pathsep)
# The folders of the standard library and of the installed packages.
LIBRARY: "list[str]" = [entry for entry in sys.path if entry not in OWN_ENTRIES]
COMPILED: "dict[str, object]" = {}
# What the driver of a function supplies to it. It is kept here so that a warm runner lists it only once.
SUPPLIED_NAMES: "dict[str, object]" = {}


def is_within(path: str, folder: str) -> bool:
    return (path + os.sep).startswith(folder + os.sep)


def read_log() -> "list[str]":
    try:
        with open(LOAD_LOG, "rb") as log:
            return [os.fsdecode(path) for path in log.read().split(b"\0")[:-1]]
    except OSError:
        return []


def compile_file(path: str) -> object:
    """Compiles from the source, since a __pycache__ of the user's can be out of date without showing it."""
    if path not in COMPILED:
        with open(path, "rb") as source:
            COMPILED[path] = compile(source.read(), path, "exec", dont_inherit=True)
    return COMPILED[path]


def compile_module(path: str) -> object:
    if path not in COMPILED and path != SOURCE and path not in read_log():
        with open(LOAD_LOG, "ab") as log:
            log.write(os.fsencode(path) + b"\0")
    return compile_file(path)


def compile_known() -> "list[object]":
    """The code of the modules that earlier runs imported, and of a function that is called.

    The warm runner calls this, so that no case has to compile.
    """
    for path in read_log() + os.environ.get("GRIDPROOF_CALLED_FILE", "").split():
        try:
            compile_file(path)
        except (OSError, SyntaxError, ValueError):
            pass  # The case that imports it meets the same error.
    return list(COMPILED.values())


class UserLoader(machinery.SourceFileLoader):
    def get_code(self, fullname: str) -> object:
        return compile_module(self.path)


class UserFinder(machinery.FileFinder):
    def find_spec(self, fullname: str, target: object = None) -> "bootstrap.ModuleSpec | None":
        spec: "bootstrap.ModuleSpec | None" = super().find_spec(fullname, target)
        # A solution named queue.py means the standard module when it imports queue, as it would on a judge.
        if spec and spec.origin == SOURCE and machinery.PathFinder.find_spec(fullname, LIBRARY):
            return None
        return spec


def find_in(entry: str) -> UserFinder:
    """The finder for an entry of sys.path. An ImportError leaves the entry to Python's own finders."""
    folder: str = os.path.abspath(entry)
    if is_within(folder, WORK_ROOT):
        folder = os.path.normpath(os.path.join(os.path.dirname(SOURCE), os.path.relpath(folder, WORK_FOLDER)))
    elif any(is_within(folder, library) for library in LIBRARY):
        raise ImportError("not a folder of the user's")
    if not os.path.isdir(folder):
        raise ImportError("not a folder")
    return UserFinder(
        folder,
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (UserLoader, machinery.SOURCE_SUFFIXES),
        (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
    )


def is_users_module(name: str) -> bool:
    own_path: "list[str]" = [entry for entry in sys.path if entry not in LIBRARY]
    spec: "bootstrap.ModuleSpec | None" = machinery.PathFinder.find_spec(name, own_path)
    return "." not in name and spec is not None and spec.origin is not None


def is_loaded_anew(module: object) -> bool:
    """Whether a module is the user's or has no file, so that nothing of it is left once it is forgotten."""
    spec: "bootstrap.ModuleSpec | None" = getattr(module, "__spec__", None)
    return spec is None or spec.origin is None or isinstance(spec.loader, UserLoader)


def install() -> None:
    sys.modules["gridproof_imports"] = sys.modules[__name__]
    sys.path.remove(os.path.dirname(__file__))
    # This file hides the installation's own sitecustomize, which must still run.
    hidden: "bootstrap.ModuleSpec | None" = machinery.PathFinder.find_spec(__name__, sys.path)
    if hidden:
        hidden.loader.exec_module(bootstrap.module_from_spec(hidden))
    sys.path_hooks.insert(0, find_in)
    for entry in OWN_ENTRIES:
        sys.path_importer_cache.pop(entry, None)


install()
