"""Panda3D's `build_apps` is a setuptools command, so it needs this call. Its options are in setup.cfg."""

from setuptools import setup

# The freezer cannot see modules that are imported by name, and setup.cfg can list only one of them.
IMPORTED_BY_NAME = [
    "game.cli.*",
    "numpy._core._exceptions",
    "PIL.GifImagePlugin",
    "PIL.JpegImagePlugin",
    "PIL.PngImagePlugin",
    "rich._unicode_data.*",
]

LEFT_OUT = ["av", "readline", "tkinter", "_tkinter"]  # the first two carry GPL code

setup(
    options={"build_apps": {"include_modules": {"*": IMPORTED_BY_NAME}, "exclude_modules": {"*": LEFT_OUT}}}
)
