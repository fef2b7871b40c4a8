"""Clients that are generated from the served schema, as an app's developer would make them."""

import json
import shutil
import subprocess
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from uuid import UUID, uuid4
from zipfile import is_zipfile

import pytest

from tests.conftest import WORKED_DEAL, tsumo
from tests.support.programs import installed
from tools.programs import MissingProgramError, find_program

HERE = Path(__file__).parent
NODE_MODULES = HERE.parents[1] / "node_modules"
A_MONTH_PASSES = """
from django.db.models import F
from parlour.changes import models, reading
reading.present_cursor()
models.Checkpoint.objects.update(made_at=F("made_at") - reading.KEPT_FOR)
reading.prune()
"""


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def club(start_module_server):
    return start_module_server()


@pytest.fixture(scope="module")
def folder(club, tmp_path_factory):
    folder = tmp_path_factory.mktemp("clients")
    (folder / "schema.json").write_bytes(club.client().get("schema/").content)
    return folder


@pytest.fixture(scope="module")
def app(club, folder):
    # The hooks that are left out only format the code.
    (folder / "config.json").write_text(json.dumps({"literal_enums": True, "post_hooks": []}))
    options = "--path schema.json --config config.json --meta none --output-path parlour_client"
    generate = (sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning")
    run(*generate, *options.split(), folder=folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        app = import_module("tests.clients.app").App(club.url, club.api.token)
        with app.client:
            yield app


def operation(name):
    return import_module(f"parlour_client.api.{name.partition('_')[0]}.{name}")


def comparable(document):
    return {name: value for name, value in document.to_dict().items() if name != "server_time"}


def assert_in_step(app, club):
    """Compares the copy with what the server says now, read whole and over a sound line."""
    app.catch_up()
    paths = {
        (kind, UUID(row["id"])): f"{path}/{row['id']}/"
        for kind, path in import_module("tests.clients.app").LISTS.items()
        for row in club.api.read(f"{path}/")["results"]
    }
    assert app.copy.keys() == paths.keys()
    for key, held in app.copy.items():
        assert comparable(held) == comparable(type(held).from_dict(club.api.read(paths[key])))


def test_the_python_client_plays_a_match_and_keeps_a_copy_in_step(app, club):
    models, desk = import_module("parlour_client.models"), club.api
    league = desk.create("leagues/", name="Fridays")
    season, mistake = (desk.create("seasons/", league=league["id"], name=name)["id"] for name in "AB")
    app.start_afresh()
    desk.delete(f"seasons/{mistake}/")

    table = app.call(
        operation("tables_create"), body=models.NewTableRequest(id=uuid4(), name="Bay", preset="shanghai")
    )
    guests = [models.NewPlayerRequest(id=uuid4(), name=name) for name in "ABCD"]
    players = [app.call(operation("players_create"), body=guest).id for guest in guests]
    match = app.call(
        operation("matches_create"), body=models.NewMatchRequest(id=uuid4(), table=table.id, players=players)
    )
    app.keep_match(match)
    hands = models.HandsRequest(s=models.HandRequest(points=20, fan=1))
    for _ in range(5):
        deal = {"body": models.NewDealRequest, "outcome": "tsumo", "winner": "S", "hands": hands}
        app.write(operation("matches_deals_create"), match.id, **deal)
    assert_in_step(app, club)
    assert app.copy["match", match.id].version == 5

    seen = desk.read(f"matches/{match.id}/")
    seen = desk.write(seen, f"deals/{seen['deals'][1]['id']}/correct", reason="Misheard", **WORKED_DEAL)
    desk.patch(f"players/{players[0]}/", json={"name": "Ara"}).raise_for_status()
    late = models.FinishRequest(id=uuid4(), version=5)
    stale = app.send(operation("matches_finish_create"), match.id, body=late, since=5).parsed
    app.keep_match(stale.match)
    app.write(operation("matches_finish_create"), match.id, body=models.FinishRequest)
    desk.create("nights/", name="Friday", players=list(map(str, players)), round_count=1, season=season)
    assert_in_step(app, club)
    assert [deal.corrected for deal in app.copy["match", match.id].deals] == [False, True] + [False] * 3

    desk.write(desk.read(f"matches/{match.id}/"), "void", reason="Practice")
    assert_in_step(app, club)
    assert (app.copy["match", match.id].status, app.fresh_starts) == ("void", 1)

    desk.write(desk.start_match(), "deals", **tsumo("E"))
    club.shell(A_MONTH_PASSES)
    assert_in_step(app, club)
    assert app.fresh_starts == 2
    assert {("POST", 201), ("GET", 200)} <= set(app.line.lost)


def test_the_python_client_sends_and_fetches_files(app, club):
    models, file = import_module("parlour_client.models"), import_module("parlour_client.types").File
    season = club.api.create("seasons/", league=club.api.create("leagues/", name="Old")["id"], name="2019")

    workbook = app.call(operation("seasons_export"), season["id"], "standings", "xlsx")
    ruleset = app.call(operation("rulesets_export_retrieve"), "shanghai")
    sheet = file(BytesIO(b"date,Ara,Bom\n2019-03-01,8,-8\n"), "2019.csv")
    upload = models.UploadRequest(id=uuid4(), season=season["id"], file=sheet)

    assert is_zipfile(workbook.payload)
    assert ruleset.payload.read() == club.api.get("rulesets/shanghai/export/").content
    assert app.call(operation("imports_create"), body=upload).id == upload.id


def test_the_typescript_client_type_checks_and_plays(club, folder):
    generator = NODE_MODULES / "openapi-typescript/bin/cli.js"
    with installed():
        node = find_program("node")
        if not generator.exists():
            raise MissingProgramError("openapi-typescript is not installed. With Node.js 20 or later: npm ci")
    (folder / "node_modules").symlink_to(NODE_MODULES)
    (folder / "package.json").write_text('{"type": "module"}')
    shutil.copy(HERE / "app.ts", folder)

    said = run(node, generator, "schema.json", "--output", "schema.ts", folder=folder)
    options = "--strict --skipLibCheck --target es2022 --module nodenext app.ts"
    run(node, NODE_MODULES / "typescript/bin/tsc", *options.split(), folder=folder)
    script = "import('./app.js').then((app) => app.play(...process.argv.slice(1))).then(JSON.stringify)"
    outcome = run(node, "--eval", f"{script}.then(console.log)", club.url, club.api.token, folder=folder)

    assert len(said.splitlines()) == 2, f"The generator says more than its name and the file's: {said}"
    assert json.loads(outcome) == {
        "won": [640, 640],
        "present": 1,
        "refused": ["outcome"],
        "changed": ["match", "player", "table"],
    }
