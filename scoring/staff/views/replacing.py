"""Choosing what a built-in item replaces. The choice joins the unsaved rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from parlour.core.errors import NotFound
from parlour.core.idempotency import repeatable
from parlour.members.access import page_for
from scoring.rulesets.access import sets_rules
from scoring.rulesets.selectors import find_version
from scoring.rulesets.services import check_is_own
from scoring.wording.names import item_name

from ..forms.replacing import ReplacingForm
from .editing import carrying, go_to_review, unsaved_rules


@repeatable
@page_for(sets_rules)
def choose(request: HttpRequest, key: str, item_key: str) -> HttpResponse:
    present = find_version(key)
    check_is_own(present.ruleset)
    base, draft = unsaved_rules(request, key) or (present, present.draft)
    item = draft.rules.items.get(item_key)
    if not (item and item.is_built_in):
        raise NotFound(_("These rules have no such built-in item."))
    form = ReplacingForm(request.POST or None, draft=draft, item=item)
    if form.is_valid() and (changed := form.applied()):
        return go_to_review(request, base, changed)
    context = {"version": base, "name": item_name(item), "form": form, "unsaved": carrying(base, draft)}
    return render(request, "scoring/staff/replacing.html", context)
