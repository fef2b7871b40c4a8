from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.urls import path, re_path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from parlour.core.errors import NotFound

from .problems import problem_response


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    if request.path.endswith("/"):
        detail = _("There is no such route. Ids are UUIDs, and %(docs)s lists the routes.")
        return problem_response(NotFound(detail % {"docs": reverse("api:docs")}))
    return problem_response(NotFound(_("There is no such route. Routes end with a slash.")))


allow_swagger_styles = csp_update({"style-src": [SELF, UNSAFE_INLINE]})

urlpatterns = [
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path(
        "docs/", allow_swagger_styles(SpectacularSwaggerSplitView.as_view(url_name="api:schema")), name="docs"
    ),
    re_path(r"", no_such_route),
]
