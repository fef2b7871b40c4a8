from django import template

from games.daily.models import Result
from games.daily.puzzles import PUZZLES, Summary

register = template.Library()


@register.simple_tag
def summarise(result: Result) -> Summary:
    return PUZZLES[result.puzzle].summarise(result.facts)
