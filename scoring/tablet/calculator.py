from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.rulesets.documents import describe_ruleset
from scoring.rulesets.selectors import DEFAULT_PRESET, current_versions
from scoring.tables.selectors import tables_in_use


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    """The entry panel with nothing stored, under any table's rules or any ruleset."""
    versions = sorted(current_versions(), key=lambda version: version.ruleset.key != DEFAULT_PRESET)
    rulesets = [describe_ruleset(version.ruleset.key, version.name, version.number) for version in versions]
    options = [
        *({"name": table.name, "source": {"table": table.pk}} for table in tables_in_use()),
        *({"name": ruleset["name"], "source": {"preset": ruleset["key"]}} for ruleset in rulesets),
    ]
    return render(request, "scoring/tablet/calculator.html", {"options": options})
