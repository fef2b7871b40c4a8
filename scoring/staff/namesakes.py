"""Finds the players whom a typed name might mean. Staff choose among them, and nothing is guessed."""

from collections.abc import Iterable

from django.db.models import Count, QuerySet

from parlour.members.models import Player
from parlour.members.players import listed_players
from scoring.leagues.people.names import NameIndex


def unmerged_players() -> QuerySet[Player]:
    """Every player, listed or not, who has not been merged into another."""
    return (
        Player.objects.filter(merged_into=None).select_related("account").order_by("name", "nickname", "id")
    )


def namesakes(names: Iterable[str]) -> dict[str, list[Player]]:
    """Returns, for each name, the players whose name is the same or differs by a small typing mistake."""
    index = NameIndex(unmerged_players())
    return {name: index.near(name) for name in names}


def shared_name() -> str | None:
    """Returns a name that two listed players share with no nickname to tell them apart, if there is one."""
    alike = listed_players().order_by().values("name", "nickname")
    first = alike.annotate(count=Count("id")).filter(count__gt=1).order_by("name").first()
    return first["name"] if first else None
