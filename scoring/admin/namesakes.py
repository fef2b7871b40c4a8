"""Who a typed name might be. Staff decide: nothing is merged by guess."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from django.db.models import QuerySet

from parlour.members.models import Player


def roll() -> QuerySet[Player]:
    """Every player, listed or not, who has not been merged into another."""
    return (
        Player.objects.filter(merged_into=None).select_related("account").order_by("name", "nickname", "id")
    )


def likeness(name: str) -> str:
    """The same for names that differ only in case, width or spacing."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def namesakes(names: Iterable[str]) -> dict[str, list[Player]]:
    known = defaultdict(list)
    for player in roll():
        for key in {likeness(player.name), likeness(player.label)}:
            known[key].append(player)
    return {name: known[likeness(name)] for name in names}
