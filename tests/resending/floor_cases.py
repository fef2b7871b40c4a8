from tests.resending.cases import EDIT_FORMS, FORMS, POSTS

EDIT_FORMS.exempt("floor:close", because="It sends each match's version, and a stale one closes nothing.")


@POSTS.case("floor/walk-ins/")
def _(club):
    return "floor/walk-ins/", {"name": "Sora"}


@POSTS.case("floor/close/")
def _(club):
    return "floor/close/", {"matches": [{"id": club.match["id"], "version": 0, "action": "finish"}]}


@FORMS.case("floor:close")
def _(club):
    assert club.match
    return "/floor/close/", {}
