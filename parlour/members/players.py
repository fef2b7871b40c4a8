"""Adding, naming and finding players."""

from typing import Any
from uuid import UUID, uuid4

from django.db.models import Count, F, Max, QuerySet, Sum

from parlour.changes.log import record_change
from parlour.core.db import write_transaction
from parlour.core.errors import IdReused
from parlour.core.text import clean_line
from parlour.core.versions import lock_for_edit

from .models import MAX_NAME_LENGTH, MAX_NICKNAME_LENGTH, Account, Player
from .records import update_records
from .typed_names import name_matches


def add_player(*, name: str, nickname: str = "", player_id: UUID | None = None) -> tuple[Player, bool]:
    """Returns the player, and whether they are new: with an id, a retry adds nobody."""
    names = _clean_names(name, nickname)
    with write_transaction():
        player, is_new = Player.objects.get_or_create(pk=player_id or uuid4(), defaults=names)
        if is_new:
            record_change(player)
    if names != {"name": player.name, "nickname": player.nickname}:
        raise IdReused
    return player, is_new


def update_player(*, player: Player, version: int | None = None, **changes: Any) -> Player:
    """Takes any of `name`, `nickname` and `is_listed`."""
    with write_transaction():
        player = lock_for_edit(player, version)
        names = _clean_names(changes.get("name", player.name), changes.get("nickname", player.nickname))
        is_renamed = names != {"name": player.name, "nickname": player.nickname}
        player.name, player.nickname = names["name"], names["nickname"]
        player.is_listed = changes.get("is_listed", player.is_listed)
        player.save()
        record_change(player)
        if is_renamed:
            update_records("renamed", player.pk)
    return player


def player_of(account: Account) -> Player:
    """An owner's account begins without a player, and gains one when it first plays."""
    if account.player:
        return account.player
    with write_transaction():
        stored = Account.objects.select_for_update().get(pk=account.pk)
        account.player = stored.player or Player.objects.create(name=account.username[:MAX_NAME_LENGTH])
        account.save(update_fields=["player"])
        record_change(account.player)
    return account.player


def listed_players(*, search: str = "") -> QuerySet[Player]:
    """Returns the players who can be picked for a match, the most recently seated first."""
    players = Player.objects.filter(is_listed=True, merged_into=None)
    if search:
        players = players.filter(pk__in=[each.pk for each in players if name_matches(each.label, search)])
    return players.order_by(F("last_seated_at").desc(nulls_last=True), "name", "id")


def names_version() -> dict[str, Any]:
    """Differs whenever any player is renamed, merged or made anonymous.

    The sum alone could return to an earlier value, since taking back an import removes players.
    """
    return Player.objects.aggregate(Sum("version"), Count("pk"), Max("created_at"))


def _clean_names(name: str, nickname: str) -> dict[str, str]:
    return {
        "name": clean_line(name, field="name", max_length=MAX_NAME_LENGTH),
        "nickname": clean_line(nickname, field="nickname", max_length=MAX_NICKNAME_LENGTH, required=False),
    }
