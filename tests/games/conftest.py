import json
import shutil
import subprocess
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from django.apps import apps
from django.utils import timezone

from tests.support.programs import installed
from tools.programs import find_program

ROOT = Path(__file__).parents[2]


class ServerClock:
    """The time that Django believes, in Seoul. It stands still until it is moved."""

    def __init__(self):
        self.set("2026-12-25 20:00")

    def set(self, text, zone="Asia/Seoul"):
        self.now = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).astimezone(ZoneInfo("UTC"))

    def wait(self, **time):
        self.now += timedelta(**time)


@pytest.fixture
def clock(monkeypatch):
    clock = ServerClock()
    # A field's default holds the function itself, and would go on reading the real time.
    for model in apps.get_models():
        for field in model._meta.fields:
            if field.default is timezone.now:
                monkeypatch.setattr(field, "_get_default", lambda: clock.now)
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture(scope="session")
def javascript(tmp_path_factory):
    """Runs a function of engines.mjs on each of some cases, with the scripts laid out as they are served."""
    with installed():
        node = find_program("node")
    served = tmp_path_factory.mktemp("static")
    for static in ROOT.glob("games/*/static"):
        shutil.copytree(static, served, dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("engines.mjs"), served)
    (served / "package.json").write_text('{"type": "module"}')

    def run(function, cases):
        done = subprocess.run(
            [node, served / "engines.mjs", function],
            input=json.dumps(cases),
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run
