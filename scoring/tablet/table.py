"""The page that a tablet keeps open. Its script does everything through the API."""

from pathlib import Path
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from parlour.club.selectors import current_club
from parlour.members.access import member_or_tablet, page_for, require
from parlour.members.actors import actor_of
from scoring.engine.settings import CAPS, RANGES
from scoring.rulesets.selectors import current_versions
from scoring.tables.selectors import find_table

from .viewer import describe_viewer

USUAL_STACKS = ("shanghai-old", "shanghai", "shanghai-grand")
WORKER = Path(__file__).parent / "static" / "tablet" / "worker.js"
FELT = "#12332a"


@require_safe
@page_for(member_or_tablet)
def table(request: HttpRequest, pk: UUID) -> HttpResponse:
    actor = actor_of(request)
    require(actor, actor.is_member or actor.table_id == pk)
    links = {
        "home": reverse("pages:home"),
        "ruleCard": reverse("admin:rule-card", args=[pk]),
        "calculator": f"{reverse('pages:calculator')}?rules={pk}",
        "worker": reverse("pages:worker"),
    }
    context = {"table": find_table(pk), "viewer": describe_viewer(actor), "links": links, "caps": _caps()}
    return render(request, "scoring/tablet/table.html", context)


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    """Added to a tablet's home screen, the site opens without the browser's bars."""
    document = {
        "name": current_club().name,
        "start_url": reverse("pages:home"),
        "display": "fullscreen",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": [{"src": static("ui/icon.svg"), "sizes": "any", "type": "image/svg+xml"}],
    }
    return JsonResponse(document, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(WORKER.read_bytes(), content_type="text/javascript; charset=utf-8")


def _caps() -> dict[str, object]:
    presets = [version.rules.settings for version in current_versions().filter(ruleset__key__in=USUAL_STACKS)]
    presets.sort(key=lambda settings: settings.starting_stack)
    return {
        "usual": [{cap: getattr(settings, cap) for cap in CAPS} for settings in presets],
        "ranges": {cap: RANGES[cap] for cap in CAPS},
    }
