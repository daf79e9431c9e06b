"""Panda3D's `build_apps` is a setuptools command, so it needs this call. Its options are in setup.cfg."""

from setuptools import setup

setup()
