"""The names in a match's document. Every write answers with one, so they are read in one plain query."""

from typing import NamedTuple
from uuid import UUID

from django.db import connection

from parlour.core.lookups import stored_id
from parlour.members.models import Player
from scoring.leagues.models import Season
from scoring.matches.models import Match
from scoring.tables.models import Table

_NAMES = f"""
    SELECT id, name, nickname,
        (SELECT name FROM {Table._meta.db_table} WHERE id = %s),
        (SELECT name FROM {Season._meta.db_table} WHERE id = %s)
    FROM {Player._meta.db_table} WHERE id IN
"""  # noqa: S608


class Names(NamedTuple):
    people: dict[str, Player]
    table: str
    season: str


def names_in(match: Match) -> Names:
    ids = {player for sitters in match.sitters for player in sitters}
    values = [stored_id(each) for each in (match.table_id, match.season_id, *ids)]
    with connection.cursor() as cursor:
        cursor.execute(f"{_NAMES} ({', '.join(['%s'] * len(ids))})", values)
        rows = cursor.fetchall()
    people = [Player(id=UUID(str(pk)), name=name, nickname=nickname) for pk, name, nickname, *_ in rows]
    *_, table, season = rows[0]
    return Names({str(player.pk): player for player in people}, table, season or "")
