"""Versus between two people. The server times every move by its own clock, and so decides every pair.

A seat belongs to whoever holds its key, which the client makes up. Nobody needs an account.
A client may report whether its player is at the screen. A round starts only while both players are.
"""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Self
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from games.daily.refusals import ILLEGAL_MOVES
from games.errors import IllegalMoveError
from games.shuffle import SEED_BITS
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Forbidden, IdReused, Refusal, TooOften
from parlour.core.text import clean_line
from parlour.live.publish import publish
from parlour.members.models import Player

from .engine.board import Pair
from .engine.game import Ending, Game, Move
from .engine.lines import Cell
from .models import MAX_SEAT_NAME_LENGTH, Presence, Room, Seat
from .tries import MILLISECOND

COUNTDOWN = timedelta(seconds=3)
ABANDONED_AFTER = timedelta(hours=1)
HERE_FOR = timedelta(seconds=12)
"""How long a report that a player is here holds."""
MAX_ROOMS = 2000


@dataclass(frozen=True, slots=True)
class Round:
    """The game in a room, at this instant."""

    game: Game
    elapsed_ms: int
    """Negative during the countdown."""

    @classmethod
    def of(cls, room: Room) -> Self | None:
        if room.seed is None or room.starts_at is None:
            return None
        game = Game.versus(room.seed)
        for move in room.moves:
            pair = move["pair"] and (tuple(move["pair"][0]), tuple(move["pair"][1]))
            game = game.after(Move(move["at_ms"], pair, move["seat"]))
        elapsed_ms = (timezone.now() - room.starts_at) // MILLISECOND
        # Two hosts' clocks may differ, but a game's time never runs backwards.
        return cls(game, max(elapsed_ms, game.at_ms) if room.moves else elapsed_ms)

    @property
    def ending(self) -> Ending | None:
        ending = self.game.ending
        return ending if self.elapsed_ms >= ending.at_ms else None


def topic_of(room: Room) -> str:
    return f"versus:{room.pk}"


def open_room(*, room_id: UUID, key: UUID, name: str, is_here: bool | None = None) -> tuple[Seat, bool]:
    """The host's seat, and whether the room is new."""
    with write_transaction():
        room, is_new = Room.objects.get_or_create(pk=room_id, defaults={"changed_at": timezone.now()})
        if not is_new:
            if seat := room.seats.filter(key_digest=_digest(key)).first():
                return seat, False
            raise IdReused
        if Room.objects.count() > MAX_ROOMS:
            detail = _("%(most)d games are open already, which is the limit. Try again later.")
            raise TooOften(detail % {"most": MAX_ROOMS}, code="too_many_rooms", wait_s=600)
        seat = _take_seat(room, 0, key, name)
        _note_presence(seat, is_here)
    _leave_other_rooms(seat, key)
    return seat, True


def join(*, room_id: UUID, key: UUID, name: str, is_here: bool | None = None) -> tuple[Seat, bool]:
    """Takes the second seat. A key that has a seat gets it back, even after leaving."""
    with write_transaction():
        room = get_object_or_404(Room.objects.select_for_update(), pk=room_id)
        own = room.seats.filter(key_digest=_digest(key)).first()
        if not own and room.seats.filter(number=1).exists():
            raise Conflict(_("This game already has its two players."), code="room_full")
        seat = own or _take_seat(room, 1, key, name)
        before, seat.has_left = seat.presence, False
        _note_presence(seat, is_here)
        if _start_round_if_ready(room) or not own or seat.presence != before:
            _save(room)
    _leave_other_rooms(seat, key)
    return seat, not own


def report_presence(*, room_id: UUID, key: UUID, is_here: bool) -> Seat:
    with _seated(room_id, key) as seat:
        before = seat.presence
        _note_presence(seat, is_here)
        if _start_round_if_ready(seat.room) or seat.presence != before:
            _save(seat.room)
        return seat


def leave(*, room_id: UUID, key: UUID) -> None:
    """Before the first round, a guest frees the seat and a host withdraws the invitation."""
    with _seated(room_id, key) as seat:
        room = seat.room
        _save(room)
        if room.round:
            seat.has_left, seat.wants_rematch, seat.selected = True, False, None
            seat.save()
        elif seat.number:
            seat.delete()
        else:
            room.delete()


def select(*, room_id: UUID, key: UUID, cell: Cell | None) -> Seat:
    with _seated(room_id, key) as seat:
        playing = Round.of(seat.room)
        selected = list(cell) if cell and playing and cell in playing.game.board.tiles else None
        if selected != seat.selected:
            seat.selected = selected
            seat.save()
            _save(seat.room)
        return seat


def play(
    *, room_id: UUID, key: UUID, move_id: UUID, round_number: int, reshuffles: int, pair: Pair | None
) -> tuple[Seat, bool]:
    """Whether the move was made. One for tiles that have since gone or moved is dropped, at no cost."""
    with _seated(room_id, key) as seat:
        room, playing = seat.room, Round.of(seat.room)
        if not playing or playing.elapsed_ms < 0:
            raise Conflict(_("The game has not begun yet."), code="not_started")
        game = playing.game
        is_known = any(move["id"] == str(move_id) for move in room.moves)
        is_gone = pair and (reshuffles != game.reshuffles or not set(pair) <= game.board.tiles.keys())
        if is_known or is_gone or playing.ending or round_number != room.round:
            return seat, False
        try:
            after = game.after(Move(playing.elapsed_ms, pair, seat.number))
        except IllegalMoveError as error:
            raise Refusal(ILLEGAL_MOVES[error.code], code=error.code, field="pair") from None
        room.moves.append({"id": str(move_id), "seat": seat.number, "at_ms": after.at_ms, "pair": pair})
        for each in room.seats.all():
            is_kept = after.reshuffles == game.reshuffles and tuple(each.selected or ()) in after.board.tiles
            if each.selected and (not is_kept or (pair and each == seat)):
                each.selected = None
                each.save()
        _save(room)
        return seat, True


def ask_rematch(*, room_id: UUID, key: UUID, round_number: int) -> Seat:
    """A new board is dealt once both have asked and both are here."""
    with _seated(room_id, key) as seat:
        room, playing = seat.room, Round.of(seat.room)
        if round_number != room.round or seat.wants_rematch:
            return seat
        if not (playing and playing.ending):
            raise Conflict(_("The game is not over yet."), code="game_unfinished")
        seat.wants_rematch = True
        seat.save()
        _start_round_if_ready(room)
        _save(room)
        return seat


def forget_names(player_ids: set[UUID]) -> None:
    """Clears these players' names from the seats. A seat has no account, so it is found by the name."""
    players = Player.objects.filter(pk__in=player_ids)
    names = {name for player in players for name in (player.label, player.name, player.nickname) if name}
    for name in names:
        seats = Seat.objects.filter(name__iexact=name)
        for room in Room.objects.select_for_update().filter(pk__in=seats.values("room")):
            seats.filter(room=room).update(name="")
            _save(room)


def clear_abandoned() -> None:
    with write_transaction():
        Room.objects.filter(changed_at__lt=timezone.now() - ABANDONED_AFTER).delete()


@contextmanager
def _seated(room_id: UUID, key: UUID) -> Iterator[Seat]:
    with write_transaction():
        room = get_object_or_404(Room.objects.select_for_update(), pk=room_id)
        seat = room.seats.filter(key_digest=_digest(key)).first()
        if not seat:
            raise Forbidden(_("You have no seat in this game."), code="not_seated")
        yield seat


def _digest(key: UUID) -> str:
    return hashlib.sha256(key.bytes).hexdigest()


def _take_seat(room: Room, number: int, key: UUID, name: str) -> Seat:
    name = clean_line(name, field="name", max_length=MAX_SEAT_NAME_LENGTH, required=False)
    return room.seats.create(number=number, key_digest=_digest(key), name=name)


def _note_presence(seat: Seat, is_here: bool | None) -> None:
    if is_here is not None:
        seat.here_until = timezone.now() + (HERE_FOR if is_here else timedelta())
    seat.save()


def _leave_other_rooms(seat: Seat, key: UUID) -> None:
    """A player is in one room at a time, so that nobody waits for them in an earlier one."""
    others = Seat.objects.filter(key_digest=seat.key_digest, here_until__isnull=False, has_left=False)
    for room_id in others.exclude(room=seat.room_id).values_list("room", flat=True):
        with suppress(Http404, Forbidden):  # The room or the seat has just gone.
            leave(room_id=room_id, key=key)


def _start_round_if_ready(room: Room) -> bool:
    ready = [
        seat.presence is Presence.HERE and (seat.wants_rematch or not room.round) for seat in room.seats.all()
    ]
    if ready != [True, True]:
        return False
    room.round += 1
    room.seed = secrets.randbits(SEED_BITS)
    room.starts_at = timezone.now() + COUNTDOWN
    room.moves = []
    room.seats.update(selected=None, wants_rematch=False)
    return True


def _save(room: Room) -> None:
    room.version += 1
    room.changed_at = timezone.now()
    room.save()
    publish(topic_of(room), room.version)
