"""The real `parlour serve`, each with a copy of a migrated database."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from functools import cache, cached_property
from uuid import uuid4

import httpx
import pytest

from tests.support.databases import create_database
from tools.site import PARLOUR, Web, environment

# Not localhost, which browsers treat as a secure context. A parlour's tablets get no such favour.
HOST_NAME = "parlour.test"
OWNER = {"username": "owner", "password": "plum-orchid-bamboo"}
SETTINGS = {"DJANGO_SETTINGS_MODULE": "tests.support.server_settings"}


def run_parlour(*arguments, env, check=True, program=PARLOUR, **options):
    done = subprocess.run(
        [*program, *map(str, arguments)], env=env, capture_output=True, text=True, **options
    )
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


def create_owner(env):
    account = {f"DJANGO_SUPERUSER_{name.upper()}": value for name, value in OWNER.items()}
    run_parlour("createsuperuser", "--noinput", env=env | account)


@contextmanager
def signed_in(server, account=OWNER):
    """An httpx client with an account's session, for reading pages without a browser."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as browser:
        token = browser.get("/login/").cookies["csrftoken"]
        assert browser.post("/login/", data=account | {"csrfmiddlewaretoken": token}).status_code == 302
        yield browser


class Api(httpx.Client):
    """An httpx client whose paths start after /api/v1/."""

    def __init__(self, url, token=None):
        headers = {"Authorization": f"Token {token}"} if token else {}
        super().__init__(base_url=f"{url}/api/v1/", headers=headers, timeout=30, trust_env=False)
        self.token = token

    def read(self, path, **query):
        return self._document(self.get(path, params=query or None))

    def create(self, path, **body):
        return self._document(self.post(path, json=body))

    def start_match(self, names=("Ara", "Bom", "Chan", "Dal"), *, table=None, **fields):
        """Seat four new players, at a new table unless a table's id is given."""
        table = table or self.create("tables/", name=f"Table {uuid4().hex[:4]}", preset="shanghai")["id"]
        players = [self.create("players/", name=name)["id"] for name in names]
        return self.create("matches/", table=table, players=players, **fields)

    def write(self, match, action, **body):
        """Write to a match as it was last seen, and return it as it now is."""
        return self.create(
            f"matches/{match['id']}/{action}/", id=str(uuid4()), version=match["version"], **body
        )

    @staticmethod
    def _document(response):
        assert response.is_success, f"{response.status_code} {response.text}"
        return response.json()


class Server(Web):
    """Has `.url`, `.log`, `.stop()`, `.kill()` and `.start()`; it starts again on the same port and data."""

    def __init__(self, *arguments, env, folder, **options):
        super().__init__(*arguments, env=env, folder=folder, **options)
        self.env = env
        self.folder = folder
        self.browser_url = f"http://{HOST_NAME}:{self.port}"
        self.clients = []

    @cached_property
    def api(self):
        """Signed in as the owner."""
        return self.client(self.client().create("auth/login/", **OWNER)["token"])

    def client(self, token=None):
        self.clients.append(Api(self.url, token))
        return self.clients[-1]

    def run(self, *arguments, **options):
        """Run a `parlour` command beside the server."""
        return run_parlour(*arguments, env=self.env, **options)

    def shell(self, code):
        """Run Python on the server's database, and return what it printed."""
        return self.run("shell", "--no-imports", "--command", code).stdout.strip()


@pytest.fixture(scope="session")
def server_templates(tmp_path_factory):
    """Migrating takes seconds and copying does not, so each kind of database is migrated once."""

    @cache
    def template(postgresql_url, *, owner):
        folder, name = tmp_path_factory.mktemp("template"), f"template_{uuid4().hex}"
        url = create_database(postgresql_url, name) if postgresql_url else ""
        env = environment(PARLOUR_DATA=str(folder), DATABASE_URL=url, **SETTINGS)
        if owner:
            create_owner(env)
        else:
            run_parlour("prepare", env=env)
        return folder, name

    return template


def _servers(server_templates, tmp_path_factory):
    started = []

    def start(*arguments, owner=True, postgresql_url=..., beside=None, start=True, **variables):
        """Start a server, with flags for `serve` and environment variables.

        owner=False leaves it as at its first start. postgresql_url chooses the database (None for
        SQLite) in place of the run's. beside=another_server shares that one's data and settings.
        """
        folder = tmp_path_factory.mktemp("server")
        if beside:
            env = beside.env
        else:
            if postgresql_url is ...:
                postgresql_url = os.environ.get("PARLOUR_TEST_DATABASE_URL")
            data, template = server_templates(postgresql_url, owner=owner)
            shutil.copytree(data, folder / "data")
            env = environment(
                PARLOUR_DATA=str(folder / "data"), PARLOUR_HOSTS=HOST_NAME, PARLOUR_THROTTLE="off", **SETTINGS
            )
            if postgresql_url:
                env["DATABASE_URL"] = create_database(postgresql_url, f"s{uuid4().hex}", template=template)
        started.append(Server(*arguments, env=env | variables, folder=folder))
        return started[-1].start() if start else started[-1]

    yield start
    for server in started:
        for client in server.clients:
            client.close()
        server.kill()
        print(server.log)  # pytest shows it if the test failed.


@pytest.fixture
def start_server(server_templates, tmp_path_factory):
    yield from _servers(server_templates, tmp_path_factory)


@pytest.fixture(scope="module")
def start_module_server(server_templates, tmp_path_factory):
    """As `start_server`, for a module whose tests can share one."""
    yield from _servers(server_templates, tmp_path_factory)


@pytest.fixture
def server(start_server):
    """A running server with an owner's account and no tables."""
    return start_server()
