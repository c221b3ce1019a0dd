"""Importing this gives every instruction that has a meaning its meaning."""

import importlib
import pkgutil

from hellkite_encodings.rules import resolution

for _module in pkgutil.iter_modules(resolution.__path__, resolution.__name__ + "."):
    importlib.import_module(_module.name)
