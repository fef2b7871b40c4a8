"""What goes into a backup comes out, and a file that is not a whole backup changes nothing."""

import gzip
import io
import json
from contextlib import suppress

import pytest
from django.apps import apps
from django.db import transaction
from django.utils import translation
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from parlour.core.errors import Refusal
from parlour.members.players import add_player
from parlour.ops import demo
from parlour.ops.backups import files
from parlour.ops.backups.dump import dump_to
from parlour.ops.backups.restore import restore
from parlour.ops.backups.schema import kept_models
from scoring.matches.audit import faults_in
from scoring.matches.models import Match
from scoring.tables.services import add_table
from tests.conftest import sign_up
from tests.parlour.ops.backups import backup_of, contents

pytestmark = pytest.mark.django_db
fuzz = settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


@pytest.fixture
def small():
    return backup_of(lambda: add_player(name='=1+1 "하늘" \\n'))[0]


def unpacked(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()]


def packed(records):
    lines = (json.dumps(record, separators=(",", ":")) + "\n" for record in records)
    return gzip.compress("".join(lines).encode(), 1)


def refusal_of(data):
    before = contents()
    with pytest.raises(Refusal) as caught:
        restore(io.BytesIO(data))
    assert contents() == before
    return caught.value.code


def test_every_row_comes_back_as_it_was():
    data, rows = backup_of(lambda: demo.fill(password="plum-orchid-bamboo"))
    restore(io.BytesIO(data))
    assert contents() == rows
    # A counted id follows those restored.
    Match.objects.first().participants.add(add_player(name="New")[0])


def test_a_plain_match_of_five_comes_back_with_its_typed_totals():
    def play():
        desk, players = sign_up("desk", roles=["floor"]), [add_player(name=name)[0] for name in "ABCDE"]
        match = desk.start(add_table(name="Pad", preset="plain"), players)
        match = desk.play(match, {"outcome": "manual", "net": {"E": -80, "S": 80}})
        desk.write(match, "finish", totals=[-3, 0, 0, 1, 2])

    restore(io.BytesIO(backup_of(play)[0]))
    match = Match.objects.get()
    assert (match.totals, list(faults_in(match.pk))) == ([-3, 0, 0, 1, 2], [])


def test_no_kept_row_points_at_one_left_out():
    kept = set(kept_models(apps).values())
    assert {
        field.related_model for model in kept for field in model._meta.fields if field.is_relation
    } <= kept


def test_a_database_with_a_player_is_not_empty(small):
    add_player(name="Here first")
    assert refusal_of(small) == "not_empty"


@pytest.mark.parametrize(
    "data", [b"", b"SQLite format 3\0", b"PK\3\4", gzip.compress(b'{"format":"other"}\n', mtime=0)]
)
def test_a_foreign_file_is_refused(data):
    assert refusal_of(data) == "not_a_backup"


@pytest.mark.parametrize("length", [2000, -100, -8, -1])
def test_a_cut_off_file_is_refused(small, length):
    assert refusal_of(small[:length]) == "damaged_backup"


@pytest.mark.parametrize("header", [{"version": 2}, {"migrations": [["matches", "0099_later"]]}])
def test_a_later_releases_file_is_refused(small, header):
    first, *rest = unpacked(small)
    assert refusal_of(packed([first | header, *rest])) == "later_release"


def test_damage_to_the_header_is_not_taken_for_a_later_release(small):
    first, *rest = unpacked(small)
    assert refusal_of(packed([first | {"version": 2}, *rest])[:-8] + small[-8:]) == "damaged_backup"


def test_a_missing_model_or_a_dangling_id_is_refused(small):
    records = unpacked(small)
    start = next(n for n, record in enumerate(records) if "rulesets.ruleset" in str(record)[:30])
    assert refusal_of(packed(records[:start])) == "damaged_backup"
    assert refusal_of(packed(records[: start + 1] + records[start + 2 :])) == "damaged_backup"


@pytest.mark.parametrize(("limit", "value"), [("MAX_LINE_BYTES", 3000), ("MAX_UNPACKED_BYTES", 10_000)])
def test_sizes_are_bounded(small, monkeypatch, limit, value):
    monkeypatch.setattr(files, limit, value)
    assert refusal_of(small) == "damaged_backup"


def test_deep_nesting_is_refused(small):
    header = gzip.decompress(small).splitlines(keepends=True)[0]
    assert refusal_of(gzip.compress(header + b"[" * 100_000 + b"\n")) == "damaged_backup"


def test_any_changed_byte_is_noticed(small):
    @fuzz
    @given(st.integers(10, len(small) - 10), st.integers(1, 255))
    def check(place, flip):
        data = small[:place] + bytes([small[place] ^ flip]) + small[place + 1 :]
        assert refusal_of(data) in ("damaged_backup", "not_a_backup")

    check()


def test_an_edited_file_is_restored_or_refused_but_never_crashes(small):
    leaves = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5)
    values = (
        leaves | st.lists(leaves, max_size=2) | st.dictionaries(st.sampled_from(["model", "fields"]), leaves)
    )

    @settings(fuzz, max_examples=200)
    @given(st.data(), values)
    def check(draws, value):
        holder = unpacked(small)
        records, key = holder, draws.draw(st.integers(1, len(holder) - 1))
        if draws.draw(st.integers(0, 4)):
            holder = holder[key]
            key = draws.draw(
                st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
            )
        holder[key] = value
        with suppress(Refusal), transaction.atomic():
            restore(io.BytesIO(packed(records)))
            assert contents()["rulesets.ruleset"]
            transaction.set_rollback(True)

    check()


def test_a_backup_replaces_a_backup_and_nothing_else(tmp_path):
    dump_to(tmp_path / "a")
    dump_to(tmp_path / "a")
    (tmp_path / "b").write_text("precious")
    with pytest.raises(Refusal, match="is not a backup"):
        dump_to(tmp_path / "b")
    with pytest.raises(Refusal, match="No such file"):
        dump_to(tmp_path / "c" / "d")
    assert (tmp_path / "b").read_text() == "precious"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "b"]


def test_why_a_backup_cannot_be_written_is_in_the_readers_language(tmp_path):
    with translation.override("ko"), pytest.raises(Refusal, match="그런 파일이나 폴더가 없습니다"):
        dump_to(tmp_path / "unplugged" / "a")
