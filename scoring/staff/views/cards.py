from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from parlour.club.addresses import public_url
from parlour.club.services import update_club
from parlour.members.access import anyone, page_for, require
from parlour.members.actors import actor_of
from scoring.engine.rules import Rules
from scoring.matches.access import may_read
from scoring.matches.frozen import load_frozen
from scoring.matches.selectors import find_match
from scoring.rulesets.access import sets_rules
from scoring.rulesets.selectors import DEFAULT_PRESET, current_version, find_version
from scoring.rulesets.sources import Source
from scoring.rulesets.words import caps_line
from scoring.tables.selectors import find_table, tables_in_use

from ..cards import item_rows, setting_rows, worked_example


@require_safe
@page_for(anyone)
def table_card(request: HttpRequest, pk: UUID) -> HttpResponse:
    table = find_table(pk)
    version = current_version(table.ruleset.key)
    return _card(
        request, version.rules.overridden(table.overrides), table=table, name=version, number=version.number
    )


@require_safe
@page_for(anyone)
def ruleset_card(request: HttpRequest, key: str) -> HttpResponse:
    version = find_version(key)
    return _card(request, version.rules, name=version, number=version.number)


@require_safe
@page_for(anyone)
def match_card(request: HttpRequest, pk: UUID) -> HttpResponse:
    """The rules that the match began under, whatever staff have changed since."""
    match, actor = find_match(pk), actor_of(request)
    require(actor, may_read(actor, match))
    frozen = load_frozen(match.frozen_rules_id)
    name = frozen.name.in_language(get_language())
    return _card(request, frozen.rules, match=match, name=name, number=frozen.version)


@page_for(sets_rules)
def check(request: HttpRequest) -> HttpResponse:
    """The assumed values of the rules at the first table, for a new owner to confirm or change."""
    if request.method == "POST":
        update_club(rules_checked=True)
        messages.success(request, _("Thank you. You can change any value later, under Rules."))
        return redirect("admin:home")
    table = tables_in_use().first()
    version = current_version(table.ruleset.key if table else DEFAULT_PRESET)
    sections = setting_rows(version.rules) | item_rows(version.rules)
    assumed = {name: [row for row in rows if row.source is Source.ASSUMED] for name, rows in sections.items()}
    return render(request, "scoring/staff/rules_check.html", {"version": version, "sections": assumed})


def _card(request: HttpRequest, rules: Rules, **context: object) -> HttpResponse:
    context |= {
        "caps": caps_line(rules.settings),
        "settings": setting_rows(rules),
        "item_sections": item_rows(rules),
        "has_fishing": rules.has_fishing,
        "is_plain": not rules.settings.counts_hands,
        "example": rules.settings.counts_hands and worked_example(rules),
        "url": public_url(request, request.path),
    }
    return render(request, "scoring/staff/rule_card.html", context)
