"""The old name of every module, function and class that has been moved or renamed since a release.

Programs written against a release import these, and `parlour.old_imports` makes that work. A key is a module,
which brings its submodules along, or `module:name`, or `module:Class.attribute`. A value with no module is a
name in the same place. Nothing in Parlour itself uses an old name.
"""

RENAMED = {
    "scoring.admin": "scoring.staff",
    "scoring.admin.apps:AdminConfig": "StaffConfig",
    "scoring.admin.forms.concurrent": "parlour.ui.shared_edit",
    "scoring.admin.paging": "parlour.ui.paging",
    "scoring.engine.ledger": "scoring.ledger",
    "scoring.engine.reach": "scoring.engine.max_fan",
    "scoring.leagues.seating": "scoring.nights",
    "scoring.leagues.seating.apps:SeatingConfig": "NightsConfig",
    "scoring.leagues.seating.engine": "scoring.seating",
    "scoring.leagues.sheets": "scoring.spreadsheets",
    "scoring.leagues.sheets.apps:SheetsConfig": "SpreadsheetsConfig",
    "scoring.pages": "scoring.tablet",
    "scoring.pages.apps:PagesConfig": "TabletConfig",
}
