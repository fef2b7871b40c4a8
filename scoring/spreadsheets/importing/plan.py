"""Works out what an import would add: the matches that the season lacks, and who their players are."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.members.models import Player
from scoring.leagues.models import Result, Season

from ..directory import PlayerDirectory
from ..parsing.cells import spelling_key
from ..parsing.matches import ParsedMatch
from .look_alikes import SeasonMatches, Seat

NEW_PLAYER = "new"
REMEMBERED_SHOWN = 30


class PlannedMatch(NamedTuple):
    sequence: int
    fingerprint: str
    match: ParsedMatch


@dataclass(kw_only=True)
class Plan:
    matches_to_add: list[PlannedMatch]
    directory: PlayerDirectory
    people: dict[str, UUID] = field(default_factory=dict)
    new_names: list[str] = field(default_factory=list)
    questions: dict[str, list[Player]] = field(default_factory=dict)
    """Names that fit several players."""
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """Each warning names its row."""

    def check_is_settled(self) -> None:
        for name, players in self.questions.items():
            choices = ", ".join(self.directory.labels[player.pk] for player in players)
            detail = _("“%(name)s” could be any of: %(players)s. Say which.") % {
                "name": name,
                "players": choices,
            }
            raise Refusal(detail, code="unclear_player", field="answers")
        for _sequence, _fingerprint, match in self.matches_to_add:
            if len({self.people.get(name, name) for name in match.names}) < len(match.names):
                detail = _("Row %(row)d: two of its names are the same player.") % {"row": match.row}
                raise Refusal(detail, code="seated_twice", field="answers")


def plan_import(matches: list[ParsedMatch], season: Season, answers: Mapping[str, str]) -> Plan:
    """A match is already there if an import stored that very row, or if the season has one just like it."""
    in_file = _fingerprinted(matches)
    ours = Result.objects.on_record().filter(Q(season=season) | Q(batch__season=season))
    known = set(ours.exclude(fingerprint="").values_list("fingerprint", flat=True))
    plan = Plan(
        matches_to_add=[planned for planned in in_file if planned.fingerprint not in known],
        directory=PlayerDirectory(),
    )
    _identify(plan, {spelling_key(name): answer for name, answer in answers.items()})
    if plan.matches_to_add:
        _drop_look_alikes(plan, season, in_file={planned.fingerprint for planned in in_file})
        _note_unusual_matches(plan, season)
    needed = {name for planned in plan.matches_to_add for name in planned.match.names}
    plan.new_names = [name for name in plan.new_names if name in needed]
    return plan


def _fingerprinted(matches: list[ParsedMatch]) -> list[PlannedMatch]:
    """Fingerprints leave the row number out, so rows may be added anywhere. Equal matches are counted."""
    days = [match.day for match in matches if match.day]
    in_order_of_play = matches[::-1] if days and days[0] > days[-1] else matches
    key_of, seen = lru_cache(maxsize=None)(spelling_key), Counter[int]()
    planned = []
    for sequence, match in enumerate(in_order_of_play):
        content = _content(match.day, zip(map(key_of, match.names), _hundredths(match), strict=True))
        seen[content] += 1
        planned.append(PlannedMatch(sequence, f"{content + seen[content]:032x}"[-32:], match))
    return planned


def _hundredths(match: ParsedMatch) -> Iterator[int]:
    return (int(score * 100) for score in match.scores)


def _content(day: date | None, seats: Iterable[tuple[object, int]]) -> int:
    text = "\n".join([str(day), *sorted(f"{who}\t{hundredths}" for who, hundredths in seats)])
    return int.from_bytes(blake2b(text.encode(), digest_size=16).digest())


def _identify(plan: Plan, answers: Mapping[str, str]) -> None:
    by_id = {str(pk): player.merged_into_id or pk for pk, player in plan.directory.players.items()}
    remembered = []
    for name in dict.fromkeys(name for planned in plan.matches_to_add for name in planned.match.names):
        answer = answers.get(spelling_key(name))
        if answer in by_id:
            plan.people[name] = by_id[answer]
            continue
        candidates = [] if answer == NEW_PLAYER else plan.directory.called(answer or name)
        if answer is None and not candidates and (candidates := plan.directory.remembered(name)):
            remembered.append(f"{name} → {plan.directory.labels[candidates[0].pk]}")
        if len(candidates) == 1:
            plan.people[name] = candidates[0].pk
        elif candidates:
            plan.questions[name] = candidates
        elif answer in {None, NEW_PLAYER}:
            plan.new_names.append(name)
        else:
            detail = _("The player chosen for “%(name)s” is not in the club. Choose again.") % {"name": name}
            raise Refusal(detail, code="unknown_player", field="answers")
    if remembered:
        note = _("Read as in an earlier import: %(names)s.")
        plan.notes.append(note % {"names": ", ".join(remembered[:REMEMBERED_SHOWN])})


def _drop_look_alikes(plan: Plan, season: Season, *, in_file: set[str]) -> None:
    """Leaves out the matches that were played here or entered by hand, and are in the file as well."""
    stored = SeasonMatches(season, but_for=in_file)
    if stored.is_empty:
        return

    def seats(match: ParsedMatch) -> list[Seat]:
        return list(zip(map(plan.people.get, match.names), _hundredths(match), strict=True))

    for claim in (stored.claim_same, stored.claim_anonymised):
        plan.matches_to_add = [
            planned for planned in plan.matches_to_add if not claim(planned.match.day, seats(planned.match))
        ]
    for _sequence, _fingerprint, match in plan.matches_to_add:
        if doubt := stored.doubt_about(match.day, seats(match)):
            plan.warnings.append(_("Row %(row)d: %(problem)s") % {"row": match.row, "problem": doubt})
    if missing := stored.count_imported_on({planned.match.day for planned in plan.matches_to_add}):
        note = _(
            "Imported before on the same dates, but not in this file: %(count)d. "
            "If you have edited those rows, take the earlier import back first, or both will count."
        )
        plan.notes.append(note % {"count": missing})


def _note_unusual_matches(plan: Plan, season: Season) -> None:
    days = [planned.match.day for planned in plan.matches_to_add if planned.match.day]
    if outside := sum(not (season.starts or day) <= day <= (season.ends or day) for day in days):
        note = _("Matches dated outside the season, which will count for it all the same: %(count)d.")
        plan.notes.append(note % {"count": outside})
    elsewhere = Result.objects.on_record().exclude(fingerprint="").exclude(season=season)
    fresh = {planned.fingerprint for planned in plan.matches_to_add}
    if twice := len(fresh.intersection(elsewhere.values_list("fingerprint", flat=True).iterator())):
        note = _("Matches that are in another season too, and would be rated twice: %(count)d.")
        plan.notes.append(note % {"count": twice})
