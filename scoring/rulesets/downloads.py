from django.http import HttpResponse
from django.utils.http import content_disposition_header

from .files import write_ruleset
from .models import RulesetVersion

TOML = "application/toml"


def ruleset_download(version: RulesetVersion) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=f"{version.ruleset.key}.toml")
    return HttpResponse(
        write_ruleset(version.draft), f"{TOML}; charset=utf-8", headers={"Content-Disposition": disposition}
    )
