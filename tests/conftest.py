"""The cast that tests share. Everyone in it is made up."""

from functools import cached_property
from uuid import uuid4

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import translation
from knox.models import AuthToken
from rest_framework.test import APIClient

from parlour.members import devices
from parlour.members.models import Account, Player
from scoring.tables.services import add_table

PASSWORD = "four-winds-blow"
WORKED_DEAL = {
    "outcome": "ron",
    "winner": "S",
    "discarder": "N",
    "hands": {"S": {"points": 42, "fan": 2}, "W": {"points": 8}, "E": {"points": 4}},
}


def tsumo(winner, points=10, fan=0):
    return {"outcome": "tsumo", "winner": winner, "hands": {winner: {"points": points, "fan": fan}}}


def totals(match):
    return [player["total"] for player in match["players"]]


class Caller:
    """Someone who uses the API with a token, or with none. `browser` is the same person on the pages."""

    def __init__(self, token=None, *, account=None, device=None):
        self.token, self.account, self.device = token, account, device
        self.client = APIClient(headers={"Authorization": f"Token {token}"} if token else {})

    @cached_property
    def browser(self):
        browser = Client()
        if self.account:
            browser.force_login(self.account, "django.contrib.auth.backends.ModelBackend")
        elif self.device:
            browser.cookies[devices.COOKIE] = self.token
        return browser

    def get(self, path, **options):
        return self.client.get(f"/api/v1/{path}", **options)

    def post(self, path, body=None, **options):
        return self.client.post(f"/api/v1/{path}", body or {}, **options)

    def put(self, path, body):
        return self.client.put(f"/api/v1/{path}", body)

    def patch(self, path, body):
        return self.client.patch(f"/api/v1/{path}", body)

    def delete(self, path):
        return self.client.delete(f"/api/v1/{path}")

    def read(self, path):
        response = self.get(path)
        assert response.status_code == 200, response.json()
        return response.json()

    def create(self, path, **body):
        response = self.post(path, body)
        assert response.status_code == 201, response.json()
        return response.json()

    def start(self, table, players, **body):
        return self.create("matches/", table=str(table.pk), players=[str(p.pk) for p in players], **body)

    def send(self, match, route, /, **body):
        """A write at the match's version, with a new id unless one is given. Returns the response."""
        envelope = {"id": str(uuid4()), "version": match["version"]}
        path, _mark, query = route.partition("?")
        return self.post(f"matches/{match['id']}/{path}/?{query}", envelope | body)

    def write(self, match, route, /, **body):
        """The same, for a write that must be stored. Returns the match."""
        response = self.send(match, route, **body)
        assert response.status_code == 201, response.json()
        return response.json()

    def play(self, match, *deals):
        for deal in deals:
            match = self.write(match, "deals", **deal)
        return match


def sign_up(username, **fields):
    """An account with `PASSWORD`: `sign_up("hana", player=hana)`, `sign_up("desk", roles=["floor"])`."""
    account = Account.objects.create_user(username, PASSWORD, **fields)
    return Caller(AuthToken.objects.create(user=account)[1], account=account)


def pair(table=None):
    """A table's tablet, or a wall display."""
    device, token = devices.pair_device(code=devices.issue_pairing(table_id=table and table.pk, by=None).code)
    return Caller(token, device=device)


@pytest.fixture(autouse=True)
def _leave_nothing_behind():
    yield
    cache.clear()
    translation.deactivate()


@pytest.fixture
def count_queries(db):
    """How many statements a function runs, not counting the bounds of transactions."""

    def count(function):
        with CaptureQueriesContext(connection) as queries:
            function()
        return sum("SAVEPOINT" not in query["sql"] for query in queries)

    return count


@pytest.fixture
def players(db):
    return [Player.objects.create(name=name) for name in ("Mina", "Jun", "Hana", "Leo")]


@pytest.fixture
def table(db):
    return add_table(name="Table 1")


@pytest.fixture
def owner(db):
    return sign_up("owner", is_owner=True)


@pytest.fixture
def floor_staff(db):
    return sign_up("floor", roles=["floor"])


@pytest.fixture
def member(players):
    """Mina, who begins `match` as East."""
    return sign_up("mina", player=players[0])


@pytest.fixture
def tablet(table):
    return pair(table)


@pytest.fixture
def stranger(db):
    return Caller()


@pytest.fixture
def match(tablet, table, players):
    """A match just begun, as the API gives it."""
    return tablet.start(table, players)
