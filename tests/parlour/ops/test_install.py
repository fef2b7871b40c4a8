"""Installed away from the checkout, Parlour serves the same pages, styles and translations."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.servers import Server
from tools.site import environment

ROOT = Path(__file__).parents[3]
UV = str(Path(sys.executable).with_name("uv"))
BUILD_CONSTRAINTS = ("--build-constraints", "requirements/build.txt")


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """The working tree as a fresh clone would have it: no compiled translations, no .venv."""
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


def install(package, source, venv):
    run(UV, "venv", "--python", sys.executable, venv, cwd=source)
    locked = ("--constraints", "requirements/run.txt", *BUILD_CONSTRAINTS)
    run(UV, "pip", "install", "--python", venv, *locked, package, cwd=source)


def from_a_wheel(source, venv):
    run(UV, "build", "--python", sys.executable, *BUILD_CONSTRAINTS, cwd=source)  # By way of the sdist.
    install(next(source.glob("dist/*.whl")), source, venv)


def from_git(source, venv):
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run(
        "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "test", cwd=source
    )
    install(f"git+{source.as_uri()}", source, venv)


def as_the_dockerfile_does(source, venv):
    """Its uv commands, on only the files that .dockerignore lets in."""
    let_in = {line[1:] for line in (source / ".dockerignore").read_text().split() if line.startswith("!")}
    commands = re.findall(r"^RUN uv (.+)$", (source / "Dockerfile").read_text(), re.MULTILINE)
    context = source / "context"
    shutil.copytree(
        source, context, ignore=lambda at, names: set(names) - let_in if at == str(source) else ()
    )
    run(UV, "venv", "--python", sys.executable, venv, cwd=context)
    for command in commands:
        run(UV, *shlex.split(command.replace("/opt/parlour", str(venv))), cwd=context)


def what_it_serves(server):
    """The first-run and sign-in pages in Korean, all that they load, and a preset."""
    [setup] = re.findall(r"/setup/\S+", server.log)
    with httpx.Client(base_url=server.url, headers={"Accept-Language": "ko"}, trust_env=False) as client:
        seen = {
            path: client.get(path).raise_for_status().text for path in (setup, "/login/", "/api/v1/docs/")
        }
        paths = re.findall(r'(?:src|href)="(/(?:static|language)/[^"#]+)', "".join(seen.values()))
        for path in [*paths, "/api/v1/rulesets/shanghai-grand/"]:
            seen[path] = client.get(path).raise_for_status().text
    varying = rf'{re.escape(setup)}|value="\w{{64}}"'
    return {re.sub(varying, "", path): re.sub(varying, "", text) for path, text in seen.items()}


@pytest.fixture(scope="module")
def in_the_checkout(start_module_server):
    seen = what_it_serves(start_module_server(owner=False))
    assert "처음 설정" in seen[""]
    assert any(path.endswith(".css") for path in seen)
    return seen


@pytest.mark.parametrize("way", [from_a_wheel, from_git, as_the_dockerfile_does])
def test_an_installed_parlour_is_the_same(way, source, tmp_path, in_the_checkout):
    way(source, tmp_path / "venv")
    shutil.rmtree(source)
    env = environment(PARLOUR_DATA=str(tmp_path / "data"), PYTHONPATH="")
    server = Server(env=env, folder=tmp_path, program=(str(tmp_path / "venv/bin/parlour"),))
    try:
        assert what_it_serves(server.start()) == in_the_checkout
    finally:
        server.kill()
