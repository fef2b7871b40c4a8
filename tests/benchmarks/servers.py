"""Real servers to measure, and a client light enough to leave them the processor."""

import asyncio
import json
import os
import re
import shutil
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from statistics import median
from timeit import timeit
from uuid import uuid4

from tests.support.databases import create_database
from tests.support.servers import HOST_NAME, Server, create_owner
from tools.services import LOOPBACK, PostgreSQL
from tools.site import environment

# It passes the deal on, so sixteen of them are a whole match.
DEAL = {
    "outcome": "ron",
    "winner": "S",
    "discarder": "N",
    "hands": {"S": {"points": 42, "fan": 2}, "W": {"points": 8}, "E": {"points": 4}},
}
DEALS_A_MATCH = 16


def databases():
    """Each kind's name, and the address of its server if it has one. Both flush every commit to disk."""
    yield "SQLite", None
    with PostgreSQL(durable=True) as service:
        yield "PostgreSQL", service.url()


@cache
def template(postgresql_url):
    """A data folder and a database's name, with an owner. Migrating takes seconds, and copying does not."""
    folder, name = tempfile.TemporaryDirectory(prefix="parlour-"), f"template_{uuid4().hex}"
    url = create_database(postgresql_url, name) if postgresql_url else ""
    create_owner(environment(PARLOUR_DATA=folder.name, DATABASE_URL=url))
    return folder, name


@contextmanager
def serving(postgresql_url, *flags, owner=True, **variables):
    """Without an `owner`, it is a first start on SQLite."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="parlour-")))
        env = environment(PARLOUR_DATA=str(folder / "data"), PARLOUR_HOSTS=HOST_NAME, PARLOUR_THROTTLE="off")
        if owner:
            data, name = template(postgresql_url)
            shutil.copytree(data.name, folder / "data")
            if postgresql_url:
                env["DATABASE_URL"] = create_database(postgresql_url, f"bench_{uuid4().hex}", template=name)
        server = Server(*flags, env=env | variables, folder=folder)
        stack.callback(server.kill)
        try:
            yield server.start()
        except Exception as error:
            error.add_note(server.log)
            raise


def pair_tablet(server, table_id):
    code = server.api.create(f"tables/{table_id}/pairing/")["code"]
    return server.client().create("auth/pair/", code=code)["token"]


def resident_kb(server):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])


def cpu_seconds(server):
    user, system = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def median_ms(*requests, turns=300):
    """Each request's median time. They take turns, so that a change in the machine's load falls on all."""
    times = [[timeit(request, number=1) * 1000 for request in requests] for _ in range(turns)]
    return list(map(median, zip(*times, strict=True)))


class Connection:
    def __init__(self, reader, writer, token):
        self.reader, self.writer, self.token = reader, writer, token

    @classmethod
    async def open(cls, server, token):
        return cls(*await asyncio.open_connection(LOOPBACK, server.port), token)

    async def ask(self, method, path, body=b"", *, status):
        """Returns the answer's head, and leaves its body to be read."""
        lines = [
            f"{method} /api/v1/{path} HTTP/1.1",
            f"Host: {LOOPBACK}",
            f"Authorization: Token {self.token}",
            "Accept-Encoding: gzip",
        ]
        if body:
            lines += ["Content-Type: application/json", f"Content-Length: {len(body)}"]
        self.writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        head = await self.reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 %d" % status), head
        return head

    async def save(self, path, version):
        body = json.dumps({"id": str(uuid4()), "version": version, **DEAL}).encode()
        await self._skip_body(await self.ask("POST", path, body, status=201))

    async def read(self, path):
        await self._skip_body(await self.ask("GET", path, status=200))

    def close(self):
        self.writer.close()

    async def _skip_body(self, head):
        await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
