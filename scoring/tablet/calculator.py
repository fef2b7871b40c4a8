from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.rulesets.documents import describe_ruleset
from scoring.rulesets.selectors import DEFAULT_PRESET, current_versions
from scoring.tables.selectors import tables_in_use


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    """The entry panel with nothing stored, under the rules of any table or ruleset that counts hands."""
    counting = [version for version in current_versions() if version.rules.settings.counts_hands]
    ids = {version.ruleset_id for version in counting}
    tables = [
        table for table in tables_in_use() if table.overrides.get("counts_hands", table.ruleset_id in ids)
    ]
    versions = sorted(counting, key=lambda version: version.ruleset.key != DEFAULT_PRESET)
    rulesets = [describe_ruleset(version.ruleset.key, version.name, version.number) for version in versions]
    options = [
        *({"name": table.name, "source": {"table": table.pk}} for table in tables),
        *({"name": ruleset["name"], "source": {"preset": ruleset["key"]}} for ruleset in rulesets),
    ]
    return render(request, "scoring/tablet/calculator.html", {"options": options})
