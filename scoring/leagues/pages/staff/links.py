"""Where the staff's forms are drawn, and where they lead."""

from uuid import UUID

from django.urls import reverse

FORM_TEMPLATE = "scoring/leagues/staff/form.html"


def manage_url(season_id: UUID | None) -> str:
    """Returns the page on which staff manage a season, or the friendlies if there is no season."""
    return reverse("leagues:desk", args=[season_id]) if season_id else reverse("leagues:friendlies")
