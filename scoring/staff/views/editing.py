"""Changing a ruleset. An edit, an import and an old version all pass one review before they are saved."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from parlour.core.errors import Refusal
from parlour.core.idempotency import repeatable
from parlour.members.access import page_for, signed_in_account
from scoring.engine.settings import FOR_COUNTED_HANDS
from scoring.rulesets.access import sets_rules
from scoring.rulesets.differences import changes_between, differences
from scoring.rulesets.drafts import Draft, apply_changes, house_items
from scoring.rulesets.files import read_ruleset, write_ruleset
from scoring.rulesets.models import RulesetVersion
from scoring.rulesets.selectors import find_version, name_for
from scoring.rulesets.services import StaleRuleset, check_is_own, edit_ruleset
from scoring.tables.selectors import tables_in_use

from ..explanations import explain, with_items_from
from ..forms.editor import RulesetEditor
from ..forms.rulesets import ReviewForm
from ..forms.settings import stacks
from ..forms.trial import TrialForm
from ..what_if import what_if

UNSAVED = "unsaved_rules"


@repeatable
@page_for(sets_rules)
def edit(request: HttpRequest, key: str) -> HttpResponse:
    present = find_version(key)
    if present.ruleset.is_preset:
        return redirect("admin:ruleset-copy", key)
    unsaved = (request.POST or "resume" in request.GET) and unsaved_rules(request, key)
    base, draft = unsaved or (present, present.draft)
    editor = RulesetEditor(request.POST or None, draft=draft, version=base.number)
    if edited := editor.read(present.ruleset):
        base = find_version(key, editor.settings.cleaned_data["version"])
        keep_unsaved(request, base, edited)
        return _after_editing(request, key, edited)
    context = {
        "version": base,
        "editor": editor,
        "unsaved": carrying(base, draft),
        "form": editor.settings,
        "stacks": stacks(),
        "for_counted_hands": FOR_COUNTED_HANDS,
    }
    return render(request, "scoring/staff/ruleset_edit.html", context)


def _after_editing(request: HttpRequest, key: str, edited: Draft) -> HttpResponse:
    """Goes where the button that was pressed leads."""
    if (item_key := request.POST.get("replacing")) in edited.rules.items:
        return redirect("admin:ruleset-replacing", key, item_key)
    if "teach" not in request.POST:
        return redirect("admin:ruleset-review", key)
    if any(item.key == request.POST["teach"] for item in house_items(edited.rules)):
        return redirect("admin:ruleset-reteach", key, request.POST["teach"])
    return redirect("admin:ruleset-teach", key)


@require_safe
@page_for(sets_rules)
def restore(request: HttpRequest, key: str, number: int) -> HttpResponse:
    return review_page(request, find_version(key), find_version(key, number).draft)


@repeatable
@page_for(sets_rules)
def review(request: HttpRequest, key: str) -> HttpResponse:
    """Saving twice is safe, because rules that are in force already make no new version."""
    unsaved = unsaved_rules(request, key)
    if unsaved is None:
        return redirect("admin:ruleset", key)
    base, draft = unsaved
    keep_unsaved(request, base, draft)
    if "edit" in request.POST:
        return redirect(reverse("admin:ruleset-edit", args=[key], query={"resume": 1}))
    if "save" in request.POST:
        try:
            by = signed_in_account(request)
            saved = edit_ruleset(ruleset=base.ruleset, draft=draft, based_on=base.number, by=by)
        except StaleRuleset:
            pass  # The review shows what was saved meanwhile.
        except Refusal as refusal:
            messages.error(request, refusal.detail)
        else:
            del request.session[f"{UNSAVED}:{key}"]
            text = _("Saved as version %(number)d. Matches already begun keep their rules.")
            messages.success(request, text % {"number": saved.number})
            return redirect("admin:ruleset", key)
    return review_page(request, base, draft)


def go_to_review(request: HttpRequest, base: RulesetVersion, draft: Draft) -> HttpResponse:
    keep_unsaved(request, base, draft)
    return redirect("admin:ruleset-review", base.ruleset.key)


def review_page(request: HttpRequest, base: RulesetVersion, draft: Draft) -> HttpResponse:
    """If someone has saved since `base`, it shows what they did and makes this edit again on top of it."""
    check_is_own(base.ruleset)
    present = find_version(base.ruleset.key)
    meanwhile = differences(base.draft, present.draft)
    if meanwhile:
        # If the two edits contradict each other, this one stands whole, and the page shows what it undoes.
        with suppress(Refusal):
            draft = apply_changes(present.draft, changes_between(base.draft, draft))
    draft = draft._replace(name=name_for(present.ruleset, draft.name))
    old, new = present.rules, draft.rules
    trial = TrialForm(request.POST if "try" in request.POST else None, old=old, new=new)
    tables = tables_in_use().filter(ruleset=present.ruleset)
    changed_settings = changes_between(present.draft, draft).get("settings", {})
    context = {
        "version": present,
        "meanwhile": meanwhile,
        "form": carrying(present, draft),
        "differences": differences(present.draft, draft),
        "tables": tables,
        "unmoved": [table for table in tables if table.overrides.keys() & changed_settings],
        "counts_hands": new.settings.counts_hands,
        "trial": trial,
        "what_if": what_if(ruleset=present.ruleset, old=old, new=new),
    }
    if trial.is_valid():
        context["before"] = explain(trial.deal(), with_items_from(new, old))
        context["after"] = explain(trial.deal(), with_items_from(old, new))
    return render(request, "scoring/staff/ruleset_review.html", context)


def keep_unsaved(request: HttpRequest, base: RulesetVersion, draft: Draft) -> None:
    """In the session, so that the review outlives a reload and a language switch."""
    request.session[f"{UNSAVED}:{base.ruleset.key}"] = carrying(base, draft).initial


def carrying(base: RulesetVersion, draft: Draft) -> ReviewForm:
    """Hidden fields, by which a form goes on with its own unsaved rules whatever another tab has done."""
    return ReviewForm(initial={"draft": write_ruleset(draft), "version": base.number})


def unsaved_rules(request: HttpRequest, key: str) -> tuple[RulesetVersion, Draft] | None:
    form = ReviewForm(request.POST or request.session.get(f"{UNSAVED}:{key}"))
    if not form.is_valid():
        return None
    return find_version(key, form.cleaned_data["version"]), read_ruleset(form.cleaned_data["draft"])
