"""The parts of a night that other pages show. Each draws nothing if there is nothing to show."""

from typing import Any

from django import template
from django.template import RequestContext
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from parlour.members.actors import actor_of
from parlour.ui.templatetags.ui import tile
from scoring.seating.rounds import TABLE_SIZE

from ..models import Night
from ..upcoming import SignUp, next_night

register = template.Library()

_SEAT_NAMES = (
    pgettext_lazy("seat", "East"),
    pgettext_lazy("seat", "South"),
    pgettext_lazy("seat", "West"),
    pgettext_lazy("seat", "North"),
    _("Comes in next"),
)


@register.filter
def seat_name(position: int) -> str:
    return str(_SEAT_NAMES[position])


@register.filter
def seat_tile(position: int) -> SafeString:
    """The wind of a starting position. The fifth player has none yet, and gets a tile's back."""
    return tile(f"{position + 1}z" if position < TABLE_SIZE else "0z")


@register.inclusion_tag("scoring/nights/parts/night_card.html", takes_context=True)
def night_card(context: RequestContext, night: Night | None = None) -> dict[str, Any]:
    """A night's date and the viewer's sign-up. By default it is the next night."""
    actor = actor_of(context.request)
    night = night or next_night(actor)
    return {"request": context.request, "sign_up": night and SignUp(night, actor.player_id), "night": night}


@register.inclusion_tag("scoring/nights/parts/next_night_link.html", takes_context=True)
def next_night_link(context: RequestContext) -> dict[str, Any]:
    return {"night": next_night(actor_of(context.request))}
