from parlour.members.models import Player
from scoring.tables.services import add_table
from tests.conftest import WORKED_DEAL, tsumo
from tests.resending.cases import EDITS, POSTS

POSTS.exempt("matches/{id}/follow/", because="It stores nothing.")
EDITS.exemptions["POST matches/{id}/deals/{deal}/correct/"] = (
    "Every write to a match must send its version, and `tests/faults` sends stale ones."
)


def player(club, position):
    return str(club.players[position].pk)


def substitution(club):
    return {"leaving": player(club, 1), "joining": str(Player.objects.create(name="Sora").pk)}


def write_case(route, body=lambda club: {}, after=lambda club, match: match):
    """A write to a timed match of one deal."""

    @POSTS.case(f"matches/{{id}}/{route}/")
    def _(club):
        match = club.owner.play(club.owner.start(club.table, club.players, minutes=30), WORKED_DEAL)
        match = after(club, match)
        path = f"matches/{match['id']}/{route.format(deal=match['deals'][0]['id'])}/"
        return path, {"version": match["version"], **body(club)}


@POSTS.case("matches/")
def _(club):
    return "matches/", {"table": str(club.table.pk), "players": [str(each.pk) for each in club.players]}


write_case("deals", lambda club: tsumo("S"))
write_case("deals/{deal}/correct", lambda club: tsumo("S"))
write_case("deals/{deal}/strike")
write_case("insert", lambda club: {"after": None, "rotate_later": True, **tsumo("S")})
write_case("undo")
write_case("finish")
write_case("resume", after=lambda club, match: club.owner.write(match, "finish"))
write_case("dealer", lambda club: {"round_wind": "S", "dealer": player(club, 0)})
write_case("swap", lambda club: {"players": [player(club, 0), player(club, 1)]})
write_case("substitute", substitution)
write_case("credit", lambda club: {"player": player(club, 1)})
write_case("move", lambda club: {"table": str(add_table(name="Table 2").pk)})
write_case("extend", lambda club: {"minutes": 10})
write_case("void")
