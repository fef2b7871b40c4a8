from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from parlour.jobs.models import Job, Status
from parlour.members.accounts import invite
from tests.conftest import pair, sign_up
from tests.resending.cases import EDIT_FORMS, EDITS, FORMS, POSTS
from tests.scoring.staff.pages import address, visit

RULESET_FILE = 'name = { en = "Theirs" }\n[settings]\nlimit = 700\n'

FORMS.exempt(
    "ui:set-language members:login members:logout members:pair-code admin:invitations "
    "admin:ruleset-edit admin:ruleset-teach admin:ruleset-reteach admin:ruleset-replacing",
    because="It stores nothing but a cookie or a session.",
)
FORMS.exempt("ops:download", because="It reads a backup out, and notes only the time.")
FORMS.exempt(
    "members:join members:pair members:password ops:setup ops:restore",
    because="It changes who is signed in, so it is sent twice in a test of its own.",
)
POSTS.exempt("score/", because="It stores nothing.")
POSTS.exempt(
    "auth/login/ auth/logout/ auth/join/ auth/pair/ "
    "players/{id}/invite/ tables/{id}/pairing/ devices/wall-pairing/",
    because="Codes and tokens are never answered twice.",
)
EDIT_FORMS.exempt("admin:table-add admin:ruleset-copy members:join", because="Its values are only proposals.")
EDIT_FORMS.exempt("admin:match", because="It sends the match's version, as every write to a match does.")
EDIT_FORMS.exempt(
    "admin:ruleset-edit admin:ruleset-review admin:ruleset-teach admin:ruleset-reteach "
    "admin:ruleset-replacing",
    because="It sends the ruleset's version, and the review merges the two edits.",
)


def ours(club):
    return club.owner.create("rulesets/", key="ours", name={"en": "Ours"})["key"]


@FORMS.case("admin:table-add")
def _(club):
    return address("table-add"), {"name": "Window"}


@FORMS.case("admin:table")
def _(club):
    return address("table", club.table.pk), {"name": "Window"}


@FORMS.case("admin:rules-check")
def _(club):
    return address("rules-check"), {}


@FORMS.case("admin:ruleset-import")
def _(club):
    return address("ruleset-import"), {"file": SimpleUploadedFile("theirs.toml", RULESET_FILE.encode())}


@FORMS.case("admin:ruleset")
def _(club):
    return address("ruleset", ours(club)), {"tables": club.table.pk}


@FORMS.case("admin:ruleset-copy")
def _(club):
    return address("ruleset-copy", "shanghai"), {}


@FORMS.case("admin:ruleset-delete")
def _(club):
    return address("ruleset", ours(club)), {}


@FORMS.case("admin:ruleset-review")
def _(club):
    return visit(club.owner, "ruleset-edit", ours(club)).send(limit=700).path, {"save": ""}


@FORMS.case("admin:pair-wall")
def _(club):
    return address("devices"), {}


@FORMS.case("admin:pair-tablet")
def _(club):
    assert club.table
    return address("devices"), {}


@FORMS.case("admin:device-revoke")
def _(club):
    pair(club.table)
    return address("devices"), {}


@FORMS.case("admin:player-add")
def _(club):
    return address("player-add"), {"name": "Yeongsu"}


@FORMS.case("admin:player")
def _(club):
    return address("player", club.players[1].pk), {"nickname": "Tiger"}


@FORMS.case("admin:player-invite")
def _(club):
    return address("player", club.players[1].pk), {}


@FORMS.case("admin:invitation-cancel")
def _(club):
    invite(player=club.players[1], by=club.owner.account)
    return address("pending-invitations"), {}


@FORMS.case("admin:invitation-sheet")
def _(club):
    return visit(club.owner, "invitations").send(names="Yeongsu\nBeatrice").path, {}


@FORMS.case("admin:match")
def _(club):
    return address("match", club.match["id"]), {"kind": "finish"}


@FORMS.case("admin:staff")
def _(club):
    return address("staff"), {"name": "Yeongsu", "roles": ["floor"]}


@FORMS.case("admin:account")
def _(club):
    return address("account", sign_up("desk").account.pk), {"roles": ["floor"]}


@FORMS.case("admin:club")
def _(club):
    return address("club"), {"name": "Jade Room"}


@FORMS.case("jobs:retry")
def _(club):
    Job.objects.create(kind="ops.backup", status=Status.FAILED)
    return reverse("jobs:jobs"), {}


@POSTS.case("players/")
def _(club):
    return "players/", {"name": "Yeongsu"}


@POSTS.case("tables/")
def _(club):
    return "tables/", {"name": "Window"}


@POSTS.case("rulesets/")
def _(club):
    return "rulesets/", {"name": {"en": "Ours"}}


@POSTS.case("rulesets/import/")
def _(club):
    return "rulesets/import/", {"file": RULESET_FILE}


@POSTS.case("rulesets/{key}/import/")
def _(club):
    return f"rulesets/{ours(club)}/import/", {"file": RULESET_FILE, "version": 1}


@POSTS.case("rulesets/{key}/restore/")
def _(club):
    club.owner.patch(f"rulesets/{ours(club)}/", {"settings": {"limit": 700}})
    return "rulesets/ours/restore/", {"number": 1, "version": 2}


@EDIT_FORMS.case("admin:table")
def _(club):
    return address("table", club.table.pk), {"name": "Window"}, {"preset": "classical"}


@EDIT_FORMS.case("admin:player")
def _(club):
    return address("player", club.players[1].pk), {"name": "Junho"}, {"nickname": "Tiger"}


@EDIT_FORMS.case("admin:account")
def _(club):
    return address("account", sign_up("desk").account.pk), {"roles": "floor"}, {"is_owner": "on"}


@EDIT_FORMS.case("admin:club")
def _(club):
    return address("club"), {"name": "Jade Room"}, {"time_zone": "Europe/Paris"}


@EDITS.case("PATCH players/{id}/")
def _(club):
    path = f"players/{club.players[1].pk}/"
    return path, path, {"name": "Junho"}, {"nickname": "Tiger"}


@EDITS.case("PATCH tables/{id}/")
def _(club):
    path = f"tables/{club.table.pk}/"
    return path, path, {"name": "Window"}, {"rules": {"limit": 700}}


@EDITS.case("PATCH rulesets/{key}/")
def _(club):
    path = f"rulesets/{ours(club)}/"
    return path, path, {"settings": {"limit": 700}}, {"settings": {"rounds": 1}}
