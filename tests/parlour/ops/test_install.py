"""Once installed, Parlour serves the same pages, and scores on other versions of Python and its libraries."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.conftest import WORKED_DEAL, totals
from tests.support.programs import installed
from tests.support.servers import OWNER, Server, run_parlour
from tools.programs import find_program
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
    with installed():
        git = (find_program("git"), "--git-dir", tmp_path / "git")
    # An empty repository of its own, since the source may have come as an archive.
    run(*git, "init", cwd=tmp_path)
    listed = run(*git, "--work-tree", ROOT, "ls-files", "-z", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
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


def assert_scores_a_deal(python, folder, **variables):
    program, env = (
        (str(python), "-m", "parlour"),
        environment(PARLOUR_DATA=str(folder / "data"), PYTHONPATH=""),
    )
    env |= variables
    owner = {f"DJANGO_SUPERUSER_{name.upper()}": value for name, value in OWNER.items()}
    run_parlour("createsuperuser", "--noinput", env=env | owner, program=program, cwd=folder)
    server = Server(env=env, folder=folder, program=program)
    try:
        api = server.start().api
        assert totals(api.write(api.start_match(), "deals", **WORKED_DEAL)) == [2000, 2640, 2016, 1344]
        for path in ("/login/", "/calculator/", "/api/v1/schema/"):
            httpx.get(server.url + path, trust_env=False, timeout=60).raise_for_status()
        for command in (["audit"], ["backup", folder / "club.parlour"]):
            run_parlour(*command, env=env, program=program, cwd=folder)
        assert "Traceback" not in server.log
    finally:
        for client in server.clients:
            client.close()
        server.kill()


def install_wheel(source, venv, *options, python=sys.executable):
    """With the versions that pyproject.toml allows, as pip would, and not the locked ones."""
    run(UV, "build", "--wheel", "--python", sys.executable, *BUILD_CONSTRAINTS, cwd=source)
    run(UV, "venv", "--python", python, venv, cwd=source)
    run(UV, "pip", "install", "--python", venv, *options, *source.glob("dist/*.whl"), cwd=source)
    return venv / "bin/python"


def test_the_wheel_scores_a_deal_on_the_newest_python(source, tmp_path):
    with installed():
        newest = find_program("newest-python")
    assert_scores_a_deal(install_wheel(source, tmp_path / "venv", python=newest), tmp_path)


def test_the_wheel_scores_a_deal_with_the_lowest_versions_allowed(source, tmp_path):
    # Naming pyproject.toml makes its dependencies the direct ones.
    lowest = ("--resolution", "lowest-direct", "--requirements", "pyproject.toml")
    python = install_wheel(source, tmp_path / "venv", *lowest)
    assert run(python, "-m", "django", "--version", cwd=tmp_path) == "5.2\n"
    assert_scores_a_deal(python, tmp_path)


@pytest.mark.parametrize(
    ("system", "has_driver"),
    [("aarch64-pc-windows-msvc", False), ("x86_64-pc-windows-msvc", True), ("x86_64-manylinux_2_28", True)],
)
def test_every_library_has_a_wheel_and_postgresqls_driver_comes_where_it_has_one(
    tmp_path, system, has_driver
):
    target = ("--python-platform", system, "--python-version", "3.13", "--target", tmp_path)
    command = (
        UV,
        "pip",
        "install",
        "--dry-run",
        "--only-binary",
        ":all:",
        "--python",
        sys.executable,
        *target,
    )
    done = subprocess.run([*command, "-r", "requirements/run.txt"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert ("psycopg-binary" in done.stderr) == has_driver


def test_the_windows_launchers_install_works_in_a_korean_folder_without_postgresqls_driver(source, tmp_path):
    folder = source.rename(tmp_path / "마작장")
    run(UV, "venv", "--python", sys.executable, ".venv", cwd=folder)
    for command in re.findall(r'^"%BIN%\\uv" (.+)$', (folder / "Parlour.bat").read_text(), re.MULTILINE):
        run(UV, *command.replace("\\", "/").replace("--compile-bytecode", "").split(), cwd=folder)
    run(UV, "pip", "uninstall", "--python", ".venv", "psycopg", "psycopg-binary", cwd=folder)
    # As on Korean Windows, file names are Unicode while the locale's encoding is not UTF-8.
    assert_scores_a_deal(folder / ".venv/bin/python", folder, LC_ALL="C", PYTHONUTF8="1")
