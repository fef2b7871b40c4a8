"""Ranked results for tests, made without playing."""

from datetime import date
from uuid import uuid4

from django.utils import timezone

from games.daily.days import locked_day
from games.daily.services import record_result
from parlour.core.db import write_transaction
from parlour.members.models import Player

RANKING = "games/twenty-one/ranking/"
TODAY = date(2026, 12, 25)


def december(day):
    return date(2026, 12, day)


def give_result(player, on, total, busts=0):
    """A Twenty-one result, without the game."""
    facts = {"total": total, "busts": busts, "stage": 3, "cleared": False}
    with write_transaction():
        return record_result(
            try_id=uuid4(),
            puzzle="twenty-one",
            day=locked_day(on),
            player_id=player.pk,
            merit=total * 100 - busts,
            facts=facts,
            at=timezone.now(),
        )


def crowd(on, totals):
    return [give_result(Player.objects.create(name=f"P{n}"), on, total) for n, total in enumerate(totals)]


def month(member, query=""):
    rows = member.read(f"{RANKING}month/{query}")["results"]
    return [(row["rank"], row["player"]["name"], row["points"], row["days"]) for row in rows]
