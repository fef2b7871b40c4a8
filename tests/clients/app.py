"""An app on the generated package `parlour_client`, which keeps a copy over a line that drops answers."""

import random
from importlib import import_module
from uuid import uuid4

import httpx
from parlour_client import AuthenticatedClient
from parlour_client.api.changes import changes_list
from parlour_client.api.matches import matches_retrieve
from parlour_client.types import UNSET

LISTS = {
    "match": "matches",
    "result": "results",
    "player": "players",
    "season": "seasons",
    "night": "nights",
    "table": "tables",
}


def route(kind, action):
    return import_module(f"parlour_client.api.{LISTS[kind]}.{LISTS[kind]}_{action}")


class BadLine(httpx.HTTPTransport):
    """Delivers every request, and loses a third of the answers."""

    def __init__(self):
        super().__init__()
        self.chance, self.lost = random.Random(1), []

    def handle_request(self, request):
        response = super().handle_request(request)
        if self.chance.random() < 1 / 3:
            response.close()
            self.lost.append((request.method, response.status_code))
            raise httpx.ReadError("The answer was lost.")
        return response


class App:
    def __init__(self, url, token):
        self.line = BadLine()
        options = {"transport": self.line, "trust_env": False}
        self.client = AuthenticatedClient(url, token=token, prefix="Token", httpx_args=options)
        self.copy, self.cursor, self.fresh_starts = {}, None, 0

    def send(self, operation, *path, **arguments):
        while True:
            try:
                return operation.sync_detailed(*path, client=self.client, **arguments)
            except httpx.ReadError:
                continue

    def call(self, operation, *path, **arguments):
        response = self.send(operation, *path, **arguments)
        assert response.status_code < 300, response.content
        return response.parsed

    def write(self, operation, match_id, *path, body, **fields):
        version = self.copy["match", match_id].version
        sent = body(id=uuid4(), version=version, **fields)
        self.keep_match(self.call(operation, match_id, *path, body=sent, since=version))

    def keep_match(self, match):
        if match.delta:
            held = self.copy["match", match.id]
            deals = [deal for deal in held.deals if deal.id not in match.delta.removed]
            for index, deal in zip(match.delta.indexes, match.deals, strict=True):
                deals.insert(index, deal)
            match.deals, match.rules, match.delta = deals, held.rules, UNSET
        self.copy["match", match.id] = match

    def fetch(self, kind, pk):
        if kind == "match":
            held = self.copy.get((kind, pk))
            self.keep_match(self.call(matches_retrieve, pk, since=held.version if held else UNSET))
        else:
            self.copy[kind, pk] = self.call(route(kind, "retrieve"), pk)

    def start_afresh(self):
        self.copy, self.cursor = {}, self.call(changes_list).cursor
        self.fresh_starts += 1
        for kind in LISTS:
            after = UNSET
            while rows := self.call(route(kind, "list"), order="id", after=after, page_size=3).results:
                for row in rows:
                    self.fetch(kind, row.id)
                after = rows[-1].id

    def catch_up(self):
        while True:
            response = self.send(changes_list, since=self.cursor, page_size=2)
            if response.status_code == 410:
                self.start_afresh()
                continue
            for change in response.parsed.results:
                if change.deleted:
                    self.copy.pop((change.kind, change.id), None)
                else:
                    self.fetch(change.kind, change.id)
            self.cursor = response.parsed.cursor
            if not response.parsed.next_:
                return
