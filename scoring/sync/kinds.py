"""What the feed covers, and whom it tells."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from parlour.members.access import member_or_tablet
from parlour.members.actors import Actor
from parlour.members.models import Player
from scoring.leagues.access import readable_results, readable_seasons
from scoring.matches import access as matches
from scoring.matches.models import Match
from scoring.nights import access as nights
from scoring.nights.models import Night
from scoring.tables.models import Table

KINDS = ("match", "result", "player", "season", "night", "table")


class Share(NamedTuple):
    """One reader's share of one kind."""

    readable: QuerySet[Any]
    """What they may read now."""
    scope: Q = Q()
    """Selects the changes that happened while they could read the thing."""


def shares_of(actor: Actor) -> dict[str, Share]:
    sees_the_room = actor.is_member or actor.is_wall
    # A result has a scope if it is in a season, and a night if its league is public.
    scoped = Q(scope__isnull=False)
    shares = {
        "match": Share(
            matches.readable_by(actor, Match.objects.all()), Q() if sees_the_room else Q(scope=actor.table_id)
        ),
        "result": Share(readable_results(actor), Q() if actor.is_member else scoped),
        "season": Share(readable_seasons(actor)),
        "night": Share(Night.objects.filter(nights.readable_by(actor)), Q() if sees_the_room else scoped),
        "table": Share(Table.objects.all()),
    }
    return shares | ({"player": Share(Player.objects.all())} if member_or_tablet(actor) else {})


def concerns(shares: dict[str, Share]) -> Q:
    return reduce(or_, (Q(kind=kind) & share.scope for kind, share in shares.items()))


def still_readable(shares: dict[str, Share], subjects: Iterable[tuple[str, UUID]]) -> set[tuple[str, UUID]]:
    ids = defaultdict(list)
    for kind, subject in subjects:
        ids[kind].append(subject)
    return {
        (kind, pk)
        for kind in ids
        for pk in shares[kind].readable.filter(pk__in=ids[kind]).order_by().values_list("pk", flat=True)
    }
