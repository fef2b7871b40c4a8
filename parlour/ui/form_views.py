"""The steps that staff pages share: binding a form, saving it, and acting on a lone button."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from parlour.core.errors import Refusal, refusals_on

Form = TypeVar("Form", bound=BaseForm)


def posted(request: HttpRequest) -> QueryDict | None:
    """Returns the data to bind a form to, or None if the page was only opened."""
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest, form: Form, save: Callable[[Form], str], *, template: str, **context: Any
) -> HttpResponse:
    """Shows the form until `save` accepts it, and then redirects to the path that `save` returns."""
    if form.is_valid():
        with refusals_on(form):
            path = save(form)
            if not messages.get_messages(request):
                messages.success(request, _("Saved."))
            return redirect(path)
    return render(request, template, {"form": form, **context})


def attempt(request: HttpRequest, action: Callable[[], object], *, done: StrOrPromise) -> bool:
    """Runs a button's action, and leaves a message for the next page that says how it went."""
    try:
        action()
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return False
    messages.success(request, str(done))
    return True
