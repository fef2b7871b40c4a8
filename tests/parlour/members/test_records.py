"""Every table that names a player follows blocking, merging, unmerging and anonymising."""

from django.apps import apps
from django.db import models

from parlour.members.accounts import invite
from parlour.members.models import OneUseCode, Player
from parlour.members.records import PLAYER_RECORDS, update_records

# Fields that could hold a player's id or name, and do not.
NAME_NOBODY = {
    "changes.Checkpoint.token",
    "daily.Day.ranking_token",
    "jobs.Job.arguments",
    "members.Device.table_id",
    "rulesets.RulesetVersion.document",
    "matches.FrozenRules.document",
    "tables.Table.overrides",
    "shisen.DailyBoard.tiles",
    "shisen.Room.moves",
    "twentyone.Deck.cards",
}
OPAQUE = (models.JSONField, models.UUIDField, models.BinaryField)


def may_name_a_player(field):
    return field.related_model is Player or (isinstance(field, OPAQUE) and not field.primary_key)


def unhandled():
    handled = {model for records in PLAYER_RECORDS for model in records.models}
    return {
        str(field)
        for model in set(apps.get_models()) - handled
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if may_name_a_player(field)
    }


def test_every_model_that_may_name_a_player_is_handled():
    """Register the model in `PLAYER_RECORDS`, or list its field above if it names nobody."""
    assert unhandled() == NAME_NOBODY


def test_a_block_cancels_the_players_invitations_and_a_merge_the_duplicates(owner, players):
    for player in players:
        invite(player=player, by=owner.account)
    update_records("blocked", players[0].pk)
    owner.create("merges/", duplicate=str(players[1].pk), kept=str(players[2].pk))
    assert set(OneUseCode.objects.values_list("subject_id", flat=True)) == {players[2].pk, players[3].pk}
