from django import template

from games.daily.models import Result
from games.daily.puzzles import PUZZLES, Summary

NO_BREAK = "\N{NO-BREAK SPACE}"

register = template.Library()


@register.simple_tag
def summarise(result: Result) -> Summary:
    """On a narrow screen the note may break after each “·”, but never inside a part such as “try 1”."""
    figure, note = PUZZLES[result.puzzle].summarise(result.facts)
    return Summary(figure, note.replace(" ", NO_BREAK).replace(f"·{NO_BREAK}", "· "))
