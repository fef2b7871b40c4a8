"""Teaching Parlour a house item. The item joins the unsaved rules, which then go to their review."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from parlour.core.errors import NotFound, Refusal
from parlour.core.idempotency import repeatable
from parlour.members.access import page_for
from scoring.engine.patterns.examples import check_pattern
from scoring.engine.patterns.notation import Pattern
from scoring.rulesets.access import sets_rules
from scoring.rulesets.drafts import Draft, house_items
from scoring.rulesets.models import RulesetVersion
from scoring.rulesets.refusals import engine_refusals
from scoring.rulesets.selectors import find_version
from scoring.rulesets.services import check_is_own
from scoring.wording.patterns import pattern_sentences

from ..forms.taught_item import TaughtItemForm
from ..teaching.choices import Choices
from ..teaching.controls import controls_of
from ..teaching.page_state import MAX_ACTIONS, PageState
from ..teaching.reopening import choices_for
from ..teaching.samples import samples
from ..teaching.verdicts import judge, past_wins
from .editing import carrying, go_to_review, keep_unsaved, unsaved_rules

MAX_SEED_DIGITS = 6


@repeatable
@page_for(sets_rules)
def teach(request: HttpRequest, key: str, item_key: str = "") -> HttpResponse:
    """With `part` in the query, it draws only the controls, or only the hands, for the page's script."""
    present = find_version(key)
    check_is_own(present.ruleset)
    base, draft = unsaved_rules(request, key) or (present, present.draft)
    item = next((item for item in house_items(draft.rules) if item.key == item_key), None)
    if item_key and not item:
        raise NotFound(_("These rules have no such item of their own."))
    stored = item.pattern if item else None
    reopened = choices_for(stored) if stored else None
    if reopened and not request.GET:
        return redirect(f"{request.path}?{PageState(reopened).to_query().urlencode()}")

    state, tap_refusal = _state_after_actions(request)
    is_blank = state.choices == Choices()
    is_kept = bool(stored and not reopened and is_blank)
    pattern, refusal = (stored, "") if is_kept else _pattern_of(state.choices)
    context: dict[str, Any] = {"query": state.to_query().urlencode(), "pattern": pattern, "refusal": refusal}
    part = request.GET.get("part")
    if part == "hands":
        return render(request, "scoring/staff/teaching/hands.html", context | _hands(request, pattern))
    context |= controls_of(state) | {
        "sentences": pattern_sentences(pattern) if pattern else [],
        "verdict": pattern and judge(pattern, state.trial),
        "tap_refusal": tap_refusal,
        "is_kept": is_kept,
    }
    if part == "controls":
        return render(request, "scoring/staff/teaching/controls.html", context)

    form = TaughtItemForm(request.POST or None, draft=draft, item=item)
    if request.POST and is_blank and not (item or form.has_changed()):
        return go_to_review(request, base, draft)  # Staff had no other hand to teach after all.
    is_ticked = "ticked" in request.POST or bool(item and not stored and is_blank)
    if form.is_valid():
        if not (pattern or is_ticked):
            form.add_error(None, refusal or _("Finish the example, or choose what the hand must be like."))
        elif taught := form.applied(None if is_ticked else pattern):
            return _go_on(request, base, taught)
    context |= {"version": base, "item": item, "form": form, "unsaved": carrying(base, draft)}
    return render(request, "scoring/staff/teaching/page.html", context)


def _go_on(request: HttpRequest, base: RulesetVersion, draft: Draft) -> HttpResponse:
    if "another" not in request.POST:
        return go_to_review(request, base, draft)
    keep_unsaved(request, base, draft)
    messages.success(request, _("That item is now among your unsaved edits."))
    return redirect("admin:ruleset-teach", base.ruleset.key)


def _state_after_actions(request: HttpRequest) -> tuple[PageState, str]:
    state, refusal = PageState.from_query(request.GET), ""
    for action in request.GET.getlist("do")[:MAX_ACTIONS]:
        try:
            state = state.after(action)
        except Refusal as error:
            refusal = error.detail
    return state, refusal


def _pattern_of(choices: Choices) -> tuple[Pattern | None, str]:
    """The pattern, or why no hand could earn it."""
    if not (document := choices.to_document()):
        return None, ""
    try:
        with engine_refusals():
            pattern = Pattern.from_document(document)
            check_pattern(pattern)
    except Refusal as refusal:
        return None, refusal.detail
    return pattern, ""


def _hands(request: HttpRequest, pattern: Pattern | None) -> dict[str, Any]:
    if pattern is None:
        return {}
    seed = request.GET.get("seed", "")[:MAX_SEED_DIGITS]
    counting, misses = samples(pattern, int(seed) if seed.isdecimal() else 0)
    return {"counting": counting, "misses": misses, "past": past_wins(pattern)}
