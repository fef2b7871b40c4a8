"""Carries a request out once, however often a double tap, Back or a lost answer sends it.

This module serves the pages' forms. `parlour.api.idempotency` does the same for the API's routes.
"""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from django.contrib import messages
from django.core.files import File
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

from .db import write_transaction
from .digests import digest_of_json
from .errors import IdReused
from .models import IdempotencyKey

PageView = TypeVar("PageView", bound=Callable[..., Any])

VISIT_FIELD = "visit"
CSRF_FIELD = "csrfmiddlewaretoken"


def claim(key: str, request_digest: str) -> IdempotencyKey:
    """Returns the key's row, whose `outcome` is blank unless an earlier request has been carried out.

    Call it in the transaction that does the work. A second caller then waits here until the first commits.
    """
    row, _is_new = IdempotencyKey.objects.get_or_create(key=key, defaults={"request_digest": request_digest})
    if row.request_digest != request_digest:
        raise IdReused
    return row


def digest_of_request(path: str, *parts: Mapping[str, Any], ignoring: tuple[str, ...]) -> str:
    """`parts` are a JSON body, or a form's fields and files."""
    fields = {
        name: [_content(each) for each in part.getlist(name)] if isinstance(part, MultiValueDict) else value
        for part in parts
        for name, value in part.items()
        if name not in ignoring
    }
    return digest_of_json([path, fields])


def repeatable(view: PageView) -> PageView:
    """Marks a page whose form must run every time, because it stores nothing or handles repeats itself."""
    vars(view)["is_repeatable"] = True
    return view


def submission_key(request: HttpRequest) -> str | None:
    """Returns a key that is the same each time one filled-in form is sent, until its page is opened anew.

    The browser makes an id for each visit to a page, and keeps it through Back and a reload. Until its script
    has run, the CSRF token serves, since Django masks that differently on every page that it draws.
    """
    visit = request.POST.get(VISIT_FIELD) or request.POST.get(CSRF_FIELD)
    content = digest_of_request(request.path, request.POST, request.FILES, ignoring=(VISIT_FIELD, CSRF_FIELD))
    return digest_of_json([visit, content]) if visit else None


def submit_once(request: HttpRequest, run_view: Callable[[], HttpResponseBase]) -> HttpResponseBase:
    """Runs a form's view in one transaction, or leads to the page where its first sending led."""
    key = submission_key(request)
    if key is None:
        return run_view()
    with write_transaction():
        row = claim(key, key)
        if row.outcome:
            messages.success(request, _("That is done already, so nothing was stored twice."))
            return HttpResponseRedirect(row.outcome)
        response = run_view()
        if isinstance(response, HttpResponseRedirect) and not _was_refused(request):
            row.outcome = response.url
            row.save()
        else:
            row.delete()
    return response


def _was_refused(request: HttpRequest) -> bool:
    """A lone button has no form to show a refusal in, so it redirects with an error message."""
    waiting = messages.get_messages(request)
    queued = list(waiting)
    # Reading the messages marks them as shown, and keeps Django from translating the lazy ones.
    waiting.used = False  # type: ignore[union-attr]
    for message in queued:
        message.message = str(message.message)
    return any(message.level == messages.ERROR for message in queued)


def _content(value: object) -> object:
    if not isinstance(value, File):
        return value
    digest = hashlib.sha256()
    for chunk in value.chunks():
        digest.update(chunk)
    value.seek(0)
    return digest.hexdigest()
