from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from parlour.members.access import P, View


def answers_a_form(*, on: str) -> Callable[[View[P]], View[P]]:
    """For a page that only a POST draws. Switching language there asks for it anew, and leads back."""

    def decorate(view: View[P]) -> View[P]:
        @wraps(view)
        def posted(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
            return view(request, *args, **kwargs) if request.method == "POST" else redirect(on)

        return posted

    return decorate
