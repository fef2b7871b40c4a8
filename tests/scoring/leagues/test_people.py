import pytest
from django.urls import reverse

from parlour.members.models import Account, Player
from scoring.leagues.people.names import NameIndex
from tests.conftest import PASSWORD, sign_up
from tests.scoring.leagues.secretary import player_id, refusal


def are_near(one, other):
    found = [bool(NameIndex([Player(name=a)]).near(b)) for a, b in ((one, other), (other, one))]
    assert found[0] == found[1]
    return found[0]


@pytest.mark.parametrize(
    "names",
    [
        ("김민수", "김 민수"),
        ("김민수", "김민수님"),
        ("김민수", "김민슈"),
        ("김민수", "민수"),
        ("Kim Minsu", "minsu KIM"),
        ("José", "ＪＯＳＥ"),
        ("Jun", "June"),
        ("Michael", "Micheal"),
        ("齋藤", "齊藤"),
    ],
    ids=str,
)
def test_names_that_are_near(names):
    assert are_near(*names)


@pytest.mark.parametrize(
    "names", [("김민수", "박민수"), ("Jun", "Jin"), ("Mina", "Hana"), ("齋藤", "藤田"), ("🀄", "🐉")], ids=str
)
def test_names_that_are_not(names):
    assert not are_near(*names)


def test_a_shared_match_or_nicknames_end_the_suggestion(secretary, staff):
    secretary.paper(None, Mina=1, Mine=0)
    for nickname in ("tall", "short"):
        Player.objects.create(name="김민수", nickname=nickname)
    assert staff.read("merges/suggested/")["results"] == []


def test_merges_chain_and_come_apart_link_by_link(secretary, staff):
    season = secretary.season()
    for name, net in (("A", 1), ("B", 10), ("C", 100)):
        secretary.paper(season, **{name: net, "Z": 0})
    secretary.merge("A", "B")
    second = secretary.merge("B", "C").json()["id"]
    assert secretary.column(season) == {"C": 111, "Z": 0}
    assert refusal(secretary.merge("C", "A")) == (409, "merged_player")
    assert staff.delete(f"merges/{second}/").status_code == 204
    assert secretary.column(season) == {"C": 100, "B": 11, "Z": 0}
    assert staff.delete(f"merges/{second}/").status_code == 404


def test_two_who_shared_a_match_are_not_merged(secretary, match):
    secretary.paper(None, A=1, B=0)
    secretary.merge("B", "C")
    assert refusal(secretary.merge("A", "C")) == (409, "shared_a_match")
    assert refusal(secretary.merge("Jun", "Leo")) == (409, "shared_a_match")
    assert refusal(secretary.merge("A", "A")) == (400, "same_player")


def test_a_member_is_kept_and_takes_over_the_duplicates_roster_place(
    secretary, member, tablet, table, players
):
    season = secretary.season(roster=[player_id(name) for name in ("Minna", "Jun", "Hana", "Leo")])
    assert refusal(secretary.merge("Mina", "Minna")) == (409, "has_account")
    secretary.merge("Minna", "Mina")
    assert tablet.start(table, players)["season"]["id"] == season


def test_a_leaver_loses_names_and_account_and_keeps_results(secretary, season, member, stranger, finished):
    secretary.paper(season, Minna=5, Leo=0)
    secretary.merge("Minna", "Mina")
    assert secretary.do(f"players/{player_id('Mina')}/anonymise/")["label"] == "Former member (1)"
    assert secretary.column(season, "matches")["Former member"] == 2
    assert not Player.objects.filter(name__in=["Mina", "Minna"]).exists()
    assert not Account.objects.filter(username="mina").exists()
    assert member.get("me/").status_code == 401
    assert stranger.post("auth/login/", {"username": "mina", "password": PASSWORD}).status_code == 400
    assert secretary.do(f"players/{player_id('Jun')}/anonymise/")["label"] == "Former member (2)"


def test_staff_cannot_erase_other_staff(staff, players):
    sign_up("boss", is_owner=True, player=players[0])
    assert refusal(staff.post(f"players/{players[0].pk}/anonymise/")) == (409, "is_staff")
    assert Player.objects.filter(name="Mina").exists()


def test_a_closed_season_shows_no_later_merge(secretary, staff, season):
    team, result = secretary.team(season, "Red", "Maxx"), secretary.paper(season, Maxx=1, B=0)
    penalty = secretary.adjust(season, "Maxx", -1)
    secretary.do(f"seasons/{season}/close/")
    secretary.merge("Maxx", "Kept")
    pages = [reverse(f"leagues:{page}", args=[season]) for page in ("season", "matches", "desk")]
    shown = [
        staff.browser.get(page).text for page in [*pages, reverse("leagues:team-row", args=[season, team])]
    ]
    shown += [
        staff.get(path).text for path in (f"results/{result}/", f"teams/{team}/", f"adjustments/{penalty}/")
    ]
    assert [("Maxx" in text, "Kept" in text) for text in shown] == [(True, False)] * 7


def test_a_result_corrected_during_a_merge_goes_back_to_the_duplicate(secretary, staff, season):
    result = secretary.paper(season, Maxx=1, B=-1)
    merge = secretary.merge("Maxx", "Max").json()["id"]
    secretary.do(f"results/{result}/correct/", scores=secretary.scores(Max=2, B=-2))
    staff.delete(f"merges/{merge}/")
    assert secretary.column(season, "net") == {"Maxx": 2, "B": -2}


def test_former_members_never_share_a_label(secretary, staff):
    merge = secretary.merge("Maxx", "Max").json()["id"]
    secretary.do(f"players/{player_id('Max')}/anonymise/")
    staff.delete(f"merges/{merge}/")
    secretary.do(f"players/{player_id('Ann')}/anonymise/")
    labels = sorted(player.label for player in Player.objects.all())
    assert labels == ["Former member (1)", "Former member (1-2)", "Former member (2)"]


def test_namesakes_stay_two_people(secretary, staff, season):
    twins = [str(Player.objects.create(name="김민수").pk) for _ in range(2)]
    staff.create("results/", season=season, scores=[{"player": twin, "score": 0} for twin in twins])
    assert sorted(row["player"]["id"] for row in secretary.standings(season)) == sorted(twins)


def test_near_names_are_offered_merged_by_staff_and_parted_again(secretary, staff):
    season = secretary.season()
    secretary.paper(season, 齋藤=10, Jun=0)
    secretary.paper(season, 齊藤=5, Jun=0)
    apart = secretary.standings(season), secretary.ratings()
    assert secretary.column(season) == {"齋藤": 10, "齊藤": 5, "Jun": 0}
    (offer,) = staff.read("merges/suggested/")["results"]
    merge = staff.create("merges/", kept=offer["kept"]["id"], duplicate=offer["duplicate"]["id"])
    assert secretary.column(season) == {"齋藤": 15, "Jun": 0}
    assert secretary.ratings("matches") == {"齋藤": 2, "Jun": 2}
    assert secretary.statistics("齊藤")["matches"] == 2
    staff.delete(f"merges/{merge['id']}/")
    assert (secretary.standings(season), secretary.ratings()) == apart
