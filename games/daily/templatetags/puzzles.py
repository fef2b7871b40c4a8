from datetime import date

from django import template

from games.daily.days import ends_at, milliseconds_until, today
from games.daily.models import Result
from games.daily.puzzles import PUZZLES, Summary

NO_BREAK = "\N{NO-BREAK SPACE}"

register = template.Library()


@register.inclusion_tag("games/daily/new_day.html", takes_context=True)
def new_day_notice(context: template.Context, on: date, note: str = "") -> dict[str, object]:
    """A notice that appears at midnight on a page about today.

    With a note, which explains why, it also shows on a page that opens on an earlier day.
    """
    is_today = on == today()
    return {
        "date": on,
        "note": note,
        "path": context["request"].path,
        "ends_in_ms": is_today and milliseconds_until(ends_at(on)),
        "is_shown": note and not is_today,
    }


@register.simple_tag
def summarise(result: Result) -> Summary:
    """On a narrow screen the note may break after each “·”, but never inside a part such as “try 1”."""
    figure, note = PUZZLES[result.puzzle].summarise(result.facts)
    return Summary(figure, note.replace(" ", NO_BREAK).replace(f"·{NO_BREAK}", "· "))
