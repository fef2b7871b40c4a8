"""Parses dates in any spelling. Where one cell is ambiguous, the rest of its column decides."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache

from django.utils.translation import gettext as _

from .options import DateOrder, Options, Unclear

YEARS = range(1950, 2100)
SERIAL_EPOCH = date(1899, 12, 30)
SMALLEST_LIKELY_SHORT_YEAR = 13

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(r"(t|(?<![\d:]))\d{1,2}(:\d\d| ?[시時时]).*")
_ASIDES = re.compile(
    r"\(\D*\)|오[전후]|午[前後]|[上下]午|.요일|.曜日?|(星期|周).|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b"
)
_MONTH_NAME = re.compile(rf"(?<![a-z])({'|'.join(_MONTHS)})[a-z]*")
_NUMBERS = re.compile(
    r"'?(\d{1,4})[-./ 년年월月]+(\d{1,2})(?:[-./ 월月]+(\d{4}|\d{1,2}))?[. 일日号]*[월화수목금토]?"
)
_RUN_TOGETHER = re.compile(r"(\d{4}|\d\d)(\d\d)(\d\d)")
_SERIAL = re.compile(r"(\d{5})(\.\d+)?")

DatesByOrder = dict[DateOrder | None, date]
"""The date that a cell means in each possible order. The key is None if the order makes no difference."""


def looks_like_date(text: str) -> bool:
    """Whether it is a date even without a heading that says so. 46088 and 3.7 may be scores."""
    return not re.fullmatch(r"\d{1,7}([.,]\d*)?", text) and bool(_possible_dates(text, 2000))


def date_in_heading(text: str) -> str | None:
    """The date that a heading such as "2026-03-14 game 2" begins with."""
    words = text[:60].split()
    starts = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    # Without its year, "1-2" is as likely a round and table.
    return next((start for start in starts if len(start) > 5 and looks_like_date(start)), None)


def read_dates(cells: Iterable[str], options: Options, notes: list[str]) -> dict[str, date]:
    """The date of each cell that has one."""
    texts = [text for text in dict.fromkeys(cells) if text]
    possible_dates = {text: found for text in texts if (found := _possible_dates(text, options.year))}
    yearless = [text for text in texts if text not in possible_dates and _possible_dates(text, 2000)]
    if len(yearless) > len(possible_dates):
        raise Unclear(
            _("The date “%(date)s” has no year. Say which year it is.") % {"date": yearless[0]}, option="year"
        )
    order = DateOrder(options.date_order) if options.date_order else None
    doubtful = _doubtful(possible_dates)
    short = [text for text in doubtful if DateOrder.YEAR_FIRST in possible_dates[text]]
    if short and (order is None or short != doubtful) and _year_comes_first(possible_dates, short):
        possible_dates |= {text: {None: possible_dates[text][DateOrder.YEAR_FIRST]} for text in short}
        example = {"text": short[0], "date": possible_dates[short[0]][None].isoformat()}
        notes.append(_("Dates such as “%(text)s” are read year first, as %(date)s.") % example)
    order = order or _day_or_month_first(possible_dates)
    return {text: _in_order(found, order) for text, found in possible_dates.items()}


def _in_order(found: DatesByOrder, order: DateOrder | None) -> date:
    return found.get(order) or next(iter(found.values()))


def _doubtful(possible_dates: dict[str, DatesByOrder]) -> list[str]:
    return [text for text, found in possible_dates.items() if len(set(found.values())) > 1]


def _day_or_month_first(possible_dates: dict[str, DatesByOrder]) -> DateOrder | None:
    if not (doubtful := _doubtful(possible_dates)):
        return None
    year_last = {DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST}
    possible = year_last.intersection(*(found for found in possible_dates.values() if year_last & set(found)))
    if len(possible) == 1:
        return possible.pop()
    message = _(
        "Nothing in the file tells day from month in “%(date)s”. Say in which order dates are written."
    )
    raise Unclear(message % {"date": doubtful[0]}, option="date_order")


def _year_comes_first(possible_dates: dict[str, DatesByOrder], short: list[str]) -> bool:
    """26-03-07 could be 26 March 2007. A club's dates lie close together, so the shorter span wins."""

    def span(order: DateOrder) -> timedelta:
        days = [_in_order(found, order) for found in possible_dates.values()]
        return max(days) - min(days)

    rivals = [
        order for order in (DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST) if order in possible_dates[short[0]]
    ]
    rivals = [order for order in rivals if all(order in possible_dates[text] for text in short)]
    ours, theirs = span(DateOrder.YEAR_FIRST), min(map(span, rivals), default=timedelta.max)
    if ours != theirs:
        return ours < theirs
    return possible_dates[short[0]][DateOrder.YEAR_FIRST].year % 100 >= SMALLEST_LIKELY_SHORT_YEAR


@lru_cache(maxsize=1 << 13)
def _possible_dates(cell: str, year: int | None) -> DatesByOrder:
    text = _TIME.sub("", unicodedata.normalize("NFKC", cell[:60]).casefold())
    text = _ASIDES.sub("", text).strip(" ,")
    if serial := _SERIAL.fullmatch(text):
        day = SERIAL_EPOCH + timedelta(days=int(serial[1]))
        return _valid({None: (day.year, day.month, day.day)})
    if named := _MONTH_NAME.search(text):
        return _with_month_name(_MONTHS.index(named[1]) + 1, _MONTH_NAME.sub(" ", text), year)
    if together := _RUN_TOGETHER.fullmatch(text):
        return _valid({None: (int(together[1]), int(together[2]), int(together[3]))})
    if found := _NUMBERS.fullmatch(text):
        return _with_numbers(found, year)
    return {}


def _with_numbers(found: re.Match[str], year: int | None) -> DatesByOrder:
    first, second = int(found[1]), int(found[2])
    labelled = bool(re.search("[월月]", found[0]))
    if found[3] is None:
        if year is None or re.search("[년年]", found[0]):
            return {}
        if labelled:
            return _valid({None: (year, first, second)})
        return _valid(
            {DateOrder.MONTH_FIRST: (year, first, second), DateOrder.DAY_FIRST: (year, second, first)}
        )
    last = int(found[3])
    if labelled or len(found[1]) > 2:
        return _valid({None: (first, second, last)})
    year_first = _valid({DateOrder.YEAR_FIRST: (first, second, last)}) if len(found[1]) == 2 else {}
    if len(found[3]) == 1:
        return year_first
    return year_first | _valid(
        {DateOrder.DAY_FIRST: (last, second, first), DateOrder.MONTH_FIRST: (last, first, second)}
    )


def _with_month_name(month: int, rest: str, year: int | None) -> DatesByOrder:
    numbers = [int(digits) for digits in re.findall(r"\d+", rest)]
    if re.search(r"[^\d\s,./'-]", rest):
        return {}
    match numbers:
        case [day] if year:
            return _valid({None: (year, month, day)})
        case [first, last]:
            return _valid({None: (first, month, last) if first in YEARS else (last, month, first)})
    return {}


def _valid(candidates: dict[DateOrder | None, tuple[int, int, int]]) -> DatesByOrder:
    possible_dates: DatesByOrder = {}
    for order, (year, month, day) in candidates.items():
        full_year = year if year >= 100 else year + (2000 if year < 70 else 1900)
        try:
            if full_year in YEARS:
                possible_dates[order] = date(full_year, month, day)
        except (ValueError, OverflowError):
            continue
    return possible_dates
