"""Builds the rows of each export. Matches and deals are those that count in the standings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from uuid import UUID

from django.db.models import F, Max
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext
from django_stubs_ext import StrOrPromise

from parlour.members.actors import Actor
from scoring.core.seats import SEATS
from scoring.engine.deal import Outcome
from scoring.leagues.identity import Identities
from scoring.leagues.models import Result, Season
from scoring.leagues.models.results import order_of_play
from scoring.leagues.standings.selectors import counted_scores, standings
from scoring.matches.models import Deal
from scoring.matches.projection import played_deal
from scoring.wording.names import deal_name, outcome_name, seat_name

from ..directory import PlayerDirectory
from .files import Report, Value


@dataclass(frozen=True)
class ReportKind:
    title: StrOrPromise
    build: Callable[[Season], Report]
    is_public: bool = False
    """Whether anyone who may see the standings may download it. Otherwise only members may."""

    def __call__(self, season: Season) -> Report:
        return self.build(season)

    def is_open_to(self, actor: Actor) -> bool:
        return self.is_public or actor.is_member


def standings_report(season: Season) -> Report:
    headings = [
        _("Rank"),
        pgettext("heading", "Player"),
        _("Matches"),
        pgettext("heading", "Points"),
        pgettext("heading", "Net score"),
        _("Firsts"),
        _("Qualified"),
    ]
    labels = PlayerDirectory().labels
    rows: list[list[Value]] = [
        [
            *(row.rank, labels[row.who.pk], row.record.matches),
            *(_rounded(row.record.points), _rounded(row.record.net), row.record.firsts),
            _("Yes") if row.record.is_qualified else _("No"),
        ]
        for row in standings(season)
    ]
    return Report(_("Standings"), headings, rows)


def matches_report(season: Season) -> Report:
    """Undated matches come first, so that no empty date is read as the one above it."""
    scores = counted_scores(season).order_by(*order_of_play("result__"), "position")
    seats = range(1, (scores.aggregate(most=Max("size"))["most"] or len(SEATS)) + 1)
    headings = [pgettext("heading", "Match"), pgettext("heading", "Date")]
    headings += [
        f"{title} {seat}"
        for seat in seats
        for title in (pgettext("heading", "Player"), pgettext("heading", "Net score"))
    ]
    name_of = _namer(season)

    def rows() -> Iterator[list[Value]]:
        lines = scores.values_list("result", "result__day", "player", "hundredths").iterator()
        for number, ((_result, day), group) in enumerate(groupby(lines, key=lambda line: line[:2]), 1):
            row: list[Value] = [number, day]
            for _result, _day, player, hundredths in group:
                row += [name_of(player), Decimal(hundredths) / 100]
            yield row

    return Report(_("Matches"), headings, rows())


def deals_report(season: Season) -> Report:
    headings = [
        pgettext("heading", "Match"),
        pgettext("heading", "Date"),
        _("Deal"),
        _("Repeats"),
        _("Outcome"),
        _("Winner"),
        _("Dealt in"),
    ]
    for seat in map(seat_name, SEATS):
        headings += [
            seat,
            *(f"{seat} {title}" for title in (_("Hand points"), _("Fan"), pgettext("heading", "Net score"))),
        ]
    results, name_of = Result.objects.counting_in(season), _namer(season)
    numbers = {
        match: nth for nth, match in enumerate(results.in_order_of_play().values_list("match", flat=True), 1)
    }
    deals = Deal.objects.filter(match__result__in=results).annotate(day=F("match__result__day"))

    def rows() -> Iterator[list[Value]]:
        for stored in deals.order_by(*order_of_play("match__result__"), "number").iterator():
            deal = played_deal(stored)
            outcome = Outcome(deal.entered["outcome"])
            names = {
                seat.value: name_of(UUID(player))
                for seat, player in deal.seating.seats(deal.progress).items()
            }
            row: list[Value] = [
                *(numbers.get(stored.match_id), stored.day),
                deal_name(deal.progress.round_wind, deal.progress.number_in_round),
                *(deal.progress.repeats, outcome_name(outcome)),
                *(names.get(deal.entered.get(part, "")) for part in ("winner", "discarder")),
            ]
            for seat, name in names.items():
                hand = deal.result["hands"][seat]
                counted = [None, None] if outcome is Outcome.MANUAL else [hand["points"], hand["fan"]]
                row += [name, *counted, deal.result["net"][seat]]
            yield row

    return Report(_("Deal by deal"), headings, rows())


def _namer(season: Season) -> Callable[[UUID], str]:
    labels, identities = PlayerDirectory().labels, Identities.in_season(season)
    return lambda player: labels[identities.person(player)]


def _rounded(figure: Fraction) -> Decimal:
    """Rounds to two decimals, as the pages do."""
    return Decimal(round(figure * 100)) / 100


# An entry here adds an export to the page, the API and its schema, in every file format.
REPORTS = {
    "standings": ReportKind(gettext_lazy("Standings"), standings_report, is_public=True),
    "matches": ReportKind(gettext_lazy("Matches"), matches_report),
    "deals": ReportKind(gettext_lazy("Deal by deal"), deals_report),
}
