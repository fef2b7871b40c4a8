from django.urls import reverse
from django.utils import timezone

from parlour.members.models import Player
from scoring.nights.models import WaitingPlayer
from tests.resending.cases import EDIT_FORMS, FORMS, POSTS
from tests.scoring.nights.director import act, plan, play_round, read, start

EDIT_FORMS.exempt(
    "seating:swap seating:final", because="It sends the night's version, and is refused if stale."
)


def announced(club):
    return club.owner.create("nights/", name="Friday", round_count=3, starts_at=timezone.now().isoformat())


def drawn(club):
    players = [str(player.pk) for player in (*club.players, Player.objects.create(name="Sora"))]
    return plan(club.owner, players, [str(club.table.pk)], minutes=30)


def running(club):
    return start(club.owner, drawn(club)).json()


def played(club):
    night = drawn(club)
    for nets in ([9, 3, -4, -8], [700, 200, -300, -600]):
        play_round(club.owner, night, lambda _four, nets=nets: nets)
    return read(club.owner, night)


def cut(club):
    return act(club.owner, played(club), "cut", size=4).json()


def post(night, route, **body):
    return f"nights/{night['id']}/{route}/", {"version": night["version"], **body}


def page(name, night, *ids):
    return reverse(f"seating:{name}", args=[night["id"], *ids])


@FORMS.case("seating:sign-up")
def _(club):
    return page("board", announced(club)), {}


@FORMS.case("seating:clock")
def _(club):
    return page("night", running(club)), {"action": "extend", "minutes": 5}


@FORMS.case("seating:swap")
def _(club):
    night = drawn(club)
    return page("swap", night, 1), {"first": night["players"][0], "second": night["players"][1]}


@FORMS.case("seating:final")
def _(club):
    return page("final", played(club)), {}


@FORMS.case("seating:undo-cut")
def _(club):
    return page("final", cut(club)), {}


@FORMS.case("seating:withdraw")
def _(club):
    night = cut(club)
    return page("withdraw", night, night["finalists"][0]), {}


@POSTS.case("nights/{id}/sign-up/")
def _(club):
    return f"nights/{announced(club)['id']}/sign-up/", {}


@POSTS.case("nights/{id}/withdraw/")
def _(club):
    night = club.owner.post(f"nights/{announced(club)['id']}/sign-up/", {}).json()
    return f"nights/{night['id']}/withdraw/", {}


@POSTS.case("nights/{id}/swap/")
def _(club):
    night = drawn(club)
    return post(night, "swap", round=1, players=night["players"][:2])


@POSTS.case("nights/{id}/pause/")
def _(club):
    return post(running(club), "pause")


@POSTS.case("nights/{id}/resume/")
def _(club):
    return post(act(club.owner, running(club), "pause").json(), "resume")


@POSTS.case("nights/{id}/extend/")
def _(club):
    return post(running(club), "extend", minutes=5)


@POSTS.case("nights/{id}/cut/")
def _(club):
    return post(played(club), "cut", size=4)


@POSTS.case("nights/{id}/withdraw-finalist/")
def _(club):
    night = cut(club)
    return post(night, "withdraw-finalist", player=night["finalists"][0])


@FORMS.case("seating:take-off-list")
def _(club):
    night = announced(club)
    WaitingPlayer.objects.create(night_id=night["id"], player=club.players[1])
    return page("night", night), {}
