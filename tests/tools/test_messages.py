import gettext

import pytest

from tools.extraction import Key, Project
from tools.messages import CatalogFile, faults, update

APPS = ["django.contrib.auth", "parlour.ui", "scoring.leagues.apps.Config", "scoring.spreadsheets"]


@pytest.fixture
def project_of(tmp_path):
    def build(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return Project(tmp_path, APPS)

    return build


def po(app):
    return f"{app}/locale/ko/LC_MESSAGES/django.po"


def test_the_nearest_app_owns_a_file(project_of, tmp_path):
    project = project_of(
        {
            "scoring/leagues/views.py": '_("League")',
            "scoring/spreadsheets/views.py": 'pgettext_lazy("file", "Sheet")',
            "templates/scoring/spreadsheets/a.html": "<p>\n    {% translate 'Row' %}\n  </p>",
            "templates/base.html": "{% blocktrans count n=1 %}A{% plural %}{{ n }}{% endblocktrans %}",
            "parlour/ui/static/a.js": 'const a = `${gettext("Hi")}!`; ngettext("One", "Many", 2);',
            "scoring/engine/a.py": '_("Lost")',
        }
    )

    def found(app, domain="django"):
        return list(project.messages(tmp_path / app, domain))

    assert found("scoring/leagues") == [Key(None, ("League",))]
    assert found("scoring/spreadsheets") == [Key("file", ("Sheet",)), Key(None, ("Row",))]
    assert found("parlour/ui") == [Key(None, ("A", "%(n)s"))]
    assert found("parlour/ui", "djangojs") == [Key(None, ("Hi",)), Key(None, ("One", "Many"))]
    assert list(project.strays([tmp_path])) == ["scoring/engine/a.py"]


@pytest.mark.parametrize(
    ("catalog", "fault"),
    [
        ("", "missing"),
        ('msgid "%(n)s won"\nmsgstr ""', "missing"),
        ('#, fuzzy\nmsgid "%(n)s won"\nmsgstr "%(n)s 승"', "fuzzy"),
        ('msgid "%(n)s won"\nmsgstr "%(m)s 승"', "placeholders differ"),
        ('msgid "%(n)s won"\nmsgstr "%(n)s 승"\n\nmsgid "Gone"\nmsgstr "끝"', "stale"),
    ],
)
def test_check_names_the_fault(project_of, catalog, fault):
    project = project_of({"parlour/ui/a.py": '_("%(n)s won")', po("parlour/ui"): catalog})
    assert [line.rpartition(": ")[2] for line in faults(project, project.apps)] == [fault]


def test_two_apps_may_not_translate_one_message_differently(project_of):
    project = project_of(
        {
            "parlour/ui/a.py": '_("Draw")',
            "scoring/leagues/a.py": '_("Draw")',
            po("parlour/ui"): 'msgid "Draw"\nmsgstr "유국"',
            po("scoring/leagues"): 'msgid "Draw"\nmsgstr "추첨"',
        }
    )
    assert ["translated twice" in line for line in faults(project, project.apps)] == [True, True]


def test_update_keeps_shares_drops_and_compiles(project_of, tmp_path):
    project = project_of(
        {
            "parlour/ui/a.py": '_("Draw")',
            "scoring/spreadsheets/a.py": '_("Draw"); ngettext("%d row", "%d rows", 2)',
            po("parlour/ui"): 'msgid "Draw"\nmsgstr "유국"\n\nmsgid "Gone"\nmsgstr "끝"',
            po("scoring/spreadsheets"): 'msgid "%d row"\nmsgid_plural "%d rows"\nmsgstr[0] "%d줄"',
        }
    )
    update(project, project.apps)

    assert list(faults(project, project.apps)) == []
    assert "Gone" not in CatalogFile(tmp_path / "parlour/ui", "django").path.read_text(encoding="utf-8")
    compiled = gettext.translation("django", tmp_path / "scoring/spreadsheets/locale", ["ko"])
    assert (compiled.gettext("Draw"), compiled.ngettext("%d row", "%d rows", 5)) == ("유국", "%d줄")
