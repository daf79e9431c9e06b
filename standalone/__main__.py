"""`python3 run.py build [-p PLATFORM]`: Panda3D's `build_apps`, and what it leaves undone."""

import sys
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from direct.dist.commands import build_apps
from setuptools import setup

from standalone import libraries, macos
from standalone.notices import write_notices

PROGRAM, WINDOWED_PROGRAM, SCRIPT = "crokinole", "Play Crokinole", "game/__main__.py"
ICON, REQUIREMENTS = Path("models/icon.png"), Path("build/requirements.txt")
DATA_FOLDERS = ["models", "shaders", "web"]
IMPORTED_BY_NAME = [  # so the freezer cannot see them
    "game.cli.*",
    "numpy._core._exceptions",
    "PIL.GifImagePlugin",
    "PIL.JpegImagePlugin",
    "PIL.PngImagePlugin",
    "rich._unicode_data.*",
]
LEFT_OUT = ["av", "readline", "tkinter", "_tkinter"]  # the first two carry GPL code
OPTIONS = {
    "console_apps": {PROGRAM: SCRIPT},
    "platforms": ["manylinux2014_x86_64", "win_amd64", "macosx_11_0_arm64", "macosx_10_15_x86_64"],
    "requirements_path": str(REQUIREMENTS),
    "plugins": ["pandagl", "p3openal_audio", "p3headlessgl"],
    "include_modules": {"*": IMPORTED_BY_NAME},
    "exclude_modules": {"*": LEFT_OUT},
    "include_patterns": [f"{folder}/**" for folder in DATA_FOLDERS],
    "exclude_patterns": ["models/generator/**", ".venv/**", ".git/**"],
    "icons": {"*": str(ICON)},
    # Or the build spends a minute retrying an index of optimised wheels.
    "use_optimized_wheels": False,
    "pypi_extra_indexes": [],
}


class BuildApps(build_apps):
    def initialize_options(self) -> None:
        super().initialize_options()
        self.exclude_dependencies += libraries.NOT_BUNDLED

    def add_dependency(
        self, name: str, target_dir: str, search_path: Iterable[str], referenced_by: object
    ) -> None:
        excused = len(self.exclude_dependencies)
        super().add_dependency(name, target_dir, search_path, referenced_by)
        if len(self.exclude_dependencies) > excused:  # it only warns of what it cannot find, and excuses it
            sys.exit(f"{referenced_by} needs {name}, which is in no wheel: see standalone/libraries.py")

    def download_wheels(self, platform: str) -> list[str]:
        self._wheels: list[str] = super().download_wheels(platform)
        return self._wheels

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        # A Windows program either has a console or cannot answer on one, so there the build has both kinds.
        self.gui_apps = {WINDOWED_PROGRAM: SCRIPT} if platform.startswith("win") else {}
        with _tools_hidden():
            super().build_runtimes(platform, use_wheels)
        folder = Path(self.build_base, platform)
        libraries.relink(folder)
        notices = write_notices(folder, map(Path, self._wheels))
        if platform.startswith("macosx"):
            macos.make_app(folder, platform, PROGRAM, [*DATA_FOLDERS, notices.name], ICON)


@contextmanager
def _tools_hidden() -> Iterator[None]:
    """The freezer takes whatever it finds, which would put pytest and setuptools in the game."""
    import pip  # noqa: F401 (`build_apps` imports it while the rest are hidden)

    everything = sys.path[:]
    sys.path[:] = [folder for folder in everything if "site-packages" not in Path(folder).parts]
    try:
        yield
    finally:
        sys.path[:] = everything


def main() -> None:
    needs = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    REQUIREMENTS.parent.mkdir(exist_ok=True)
    REQUIREMENTS.write_text("\n".join(needs), "utf-8")
    setup(
        script_args=["bdist_apps", *sys.argv[1:]],
        cmdclass={"build_apps": BuildApps},
        options={"build_apps": OPTIONS},
    )


if __name__ == "__main__":
    main()
