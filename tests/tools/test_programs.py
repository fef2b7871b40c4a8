"""`make test` on a machine that lacks its programs. The package managers are scripts that log calls."""

import os
import platform
import shutil

import pytest

from tools import programs

DEBIAN, UBUNTU, FEDORA = {"ID": "debian"}, {"ID": "ubuntu", "ID_LIKE": "debian"}, {"ID": "fedora"}


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """Its PATH has only `env`, a `sudo`, and an `apt-get` that has every package but webkit2gtk-driver."""
    env, ln = shutil.which("env"), shutil.which("ln")
    (tmp_path / "env").symlink_to(env)
    scripts = {
        "sudo": 'exec "$@"',
        "apt-get": f'for last; do :; done; [ "$last" != webkit2gtk-driver ] && {ln} -s {env} "$PATH/$last"',
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} >> "$PATH/calls"\n{script}\n')
        (tmp_path / name).chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr(programs, "OWN_FOLDER", tmp_path / "own")

    def become(release, *, uid=0):
        monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
        monkeypatch.setattr(os, "geteuid", lambda: uid)
        return tmp_path

    return become


@pytest.mark.parametrize("uid", [0, 1000])
def test_debian_installs_what_it_can_after_saying_so_and_names_the_rest(machine, capsys, uid):
    folder = machine(DEBIAN, uid=uid)
    assert programs.main(["WebKitWebDriver", "redis-server", "geckodriver"]) == 0

    assert programs.find_program("redis-server") == str(folder / "redis-server")
    assert ("sudo" in (folder / "calls").read_text()) == bool(uid)
    first, *_commands, webkit, gecko = capsys.readouterr().out.splitlines()
    assert first.startswith("The tests need WebKitWebDriver, redis-server, geckodriver.")
    assert webkit.endswith("apt-get install webkit2gtk-driver")
    assert "Install micromamba" in gecko


def test_elsewhere_nothing_is_installed_and_only_ci_fails_for_it(machine, monkeypatch):
    folder = machine(FEDORA)
    assert programs.main(["redis-server"]) == 0
    monkeypatch.setenv("CI", "true")
    assert programs.main(["redis-server"]) == 1
    assert not (folder / "calls").exists()


def test_ubuntus_snaps_are_passed_over(machine):
    (machine(UBUNTU) / "micromamba").symlink_to("env")
    chromium, firefox = programs.install_commands(["chromium", "firefox-esr"])
    assert "playwright" in chromium
    assert firefox[-2:] == ["conda-forge", "firefox"]
