"""The folders of data that are installed with the engine."""

import os
from importlib import import_module


def folder(package: str) -> str:
    # The kernel's extension modules already rule out running from a zip file, so a plain path will do,
    # and it starts much sooner than importlib.resources.
    return os.path.dirname(import_module(f"outplay.{package}").__file__ or "")


def read(package: str, name: str) -> str:
    with open(os.path.join(folder(package), name), encoding="utf-8") as file:
        return file.read()
