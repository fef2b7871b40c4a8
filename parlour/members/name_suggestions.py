"""Answers `members/player-field.js` as staff type a player's name."""

from django.http import HttpRequest, JsonResponse
from django.utils.formats import date_format
from django.utils.timezone import localdate
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from .access import page_for, staff
from .models import Player
from .player_fields import MAX_TEXT_LENGTH
from .typed_names import TypedNames

# More than are shown, since a list leaves out those who are already on it.
MAX_SUGGESTIONS = 50


@require_safe
@page_for(staff)
def name_suggestions(request: HttpRequest) -> JsonResponse:
    names = TypedNames.now()
    found = names.search(request.GET.get("q", "")[:MAX_TEXT_LENGTH])[:MAX_SUGGESTIONS]
    return JsonResponse({"results": [_suggestion(person, names.text_of(person)) for person in found]})


def _suggestion(person: Player, text: str) -> dict[str, str]:
    """The note tells namesakes apart, and warns of someone who has left the list of players."""
    notes = [] if person.is_listed else [_("off the list")]
    if text != person.label:
        label = _("last played %(date)s") if person.last_seated_at else _("added %(date)s")
        notes.append(label % {"date": date_format(localdate(person.last_seated_at or person.created_at))})
    return {"text": text, "note": " · ".join(notes)}
