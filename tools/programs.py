"""The programs that the tests need: finds them, and installs those that are missing.

python -m tools.programs [NAME ...]

It imports only the standard library, because it also runs before .venv exists.
"""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

# What the system's packages do not offer is installed here.
OWN_FOLDER = Path(__file__).resolve().parents[1] / ".venv" / "programs"


class Program(NamedTuple):
    apt: str = ""
    """Its packages on Debian and Ubuntu."""
    conda: str = ""
    """Its package on conda-forge, for a system whose own packages lack it."""
    places: tuple[str, ...] = ()
    """Patterns for where it may be, other than on the PATH. A relative one starts at `OWN_FOLDER`."""
    is_snap_on_ubuntu: bool = False
    """A snap cannot read the tests' temporary files, and does not install in a container."""


PROGRAMS = {
    "venv": Program(apt="python3-venv"),
    "git": Program(apt="git"),
    "node": Program(apt="nodejs"),
    "npm": Program(apt="npm"),
    "initdb": Program(apt="postgresql", places=("/usr/lib/postgresql/*/bin/initdb",)),
    "postgres": Program(apt="postgresql", places=("/usr/lib/postgresql/*/bin/postgres",)),
    "redis-server": Program(apt="redis-server"),
    "nginx": Program(apt="nginx-light", places=("/usr/sbin/nginx",)),
    "openssl": Program(apt="openssl"),
    "chromium": Program(
        apt="chromium",
        places=("chromium/chromium-*/chrome-linux*/chrome", "/opt/google/chrome/chrome"),
        is_snap_on_ubuntu=True,
    ),
    "chromium-headless-shell": Program(
        apt="chromium-headless-shell",
        places=("chromium/chromium_headless_shell-*/*/*headless?shell",),
        is_snap_on_ubuntu=True,
    ),
    "korean-font": Program(apt="fonts-noto-cjk", places=("/usr/share/fonts/*/*/NotoSansCJK*",)),
    "WebKitWebDriver": Program(apt="webkit2gtk-driver"),
    "Xvfb": Program(apt="xvfb"),
    "firefox-esr": Program(
        apt="firefox-esr", conda="firefox", places=("firefox-esr/bin/firefox",), is_snap_on_ubuntu=True
    ),
    "geckodriver": Program(conda="geckodriver", places=("geckodriver/bin/geckodriver",)),
    "newest-python": Program(conda="python", places=("newest-python/bin/python3",)),
}


class MissingProgramError(Exception):
    pass


def find_program(name: str) -> str:
    """The path of one of `PROGRAMS`."""
    program = PROGRAMS[name]
    if path := _locate(name, program):
        return path
    raise MissingProgramError(f"{name} is not installed. {_advice(program)}")


def _locate(name: str, program: Program) -> str | None:
    if name == "venv":  # Debian's Python cannot make one until this module is installed.
        return sys.executable if find_spec("ensurepip") else None
    if (path := shutil.which(name)) and not path.startswith("/snap/"):
        return path
    patterns = (OWN_FOLDER / place for place in program.places)
    found = (path for each in patterns for path in Path(each.anchor).glob(str(each.relative_to(each.anchor))))
    return max(map(str, found), default=None)


def _advice(program: Program) -> str:
    if program.conda and not _apt_packages(program):
        return f"Install micromamba, and `make test` will take {program.conda} from conda-forge."
    if program.is_snap_on_ubuntu and "ubuntu" in _systems():
        return "Ubuntu's is a snap, which the tests cannot use. `make test` downloads Playwright's."
    return f"On Debian: sudo apt-get install {program.apt}"


def _systems() -> set[str]:
    """This Linux distribution, and those that it derives from."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return set()
    return {release["ID"], *release.get("ID_LIKE", "").split()}


def _apt_packages(program: Program) -> list[str]:
    is_usable = "debian" in _systems() and not (program.is_snap_on_ubuntu and "ubuntu" in _systems())
    return program.apt.split() if is_usable else []


def install_commands(names: Iterable[str]) -> list[list[str]]:
    """One command for each program, so that a package which the system lacks does not hold up the rest."""
    sudo = ["sudo"] if os.geteuid() else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes"]
    from_apt, others = [], []
    for name in names:
        program, folder = PROGRAMS[name], OWN_FOLDER / name
        if packages := _apt_packages(program):
            from_apt.append([*apt, "install", "--no-install-recommends", *packages])
        elif program.conda:
            create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(folder)]
            others.append([*create, "--override-channels", "--channel", "conda-forge", program.conda])
        elif name == "chromium" and "ubuntu" in _systems():
            playwright = ["env", f"PLAYWRIGHT_BROWSERS_PATH={folder}", sys.executable, "-m", "playwright"]
            others.append([*playwright, "install", "--with-deps", "chromium"])
    commands = [[*apt, "update"], *from_apt, *others] if from_apt else others
    return [command for command in commands if shutil.which(command[0])]


def _missing(names: Iterable[str]) -> list[str]:
    return [name for name in names if not _locate(name, PROGRAMS[name])]


def main(names: Iterable[str]) -> int:
    """What cannot be installed is named, and is a failure only in CI."""
    missing = _missing(names)
    if commands := install_commands(missing):
        print(f"The tests need {', '.join(missing)}. Installing with:")
        print(*(f"  {shlex.join(command)}" for command in commands), sep="\n", flush=True)
    for command in commands:
        subprocess.run(command, check=False)
    missing = _missing(missing)
    for name in missing:
        print(f"{name} is not installed, so the tests that need it cannot run. {_advice(PROGRAMS[name])}")
    return int(bool(missing and os.environ.get("CI")))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or PROGRAMS))
