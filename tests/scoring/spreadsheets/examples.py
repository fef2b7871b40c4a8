"""Made-up results, and short ways to write files and read them back."""

from io import BytesIO
from textwrap import dedent

from openpyxl import Workbook

from scoring.leagues.standings.selectors import standings
from scoring.spreadsheets.parsing.cells import plain
from scoring.spreadsheets.parsing.options import Options
from scoring.spreadsheets.parsing.spreadsheet import parse_spreadsheet

CSV = """\
date,name 1,score 1,name 2,score 2,name 3,score 3,name 4,score 4
2025-05-02,한별,1500,도윤,-300,Renée,-1200,서준,0
2025-05-02,도윤,80,미소,-40,한별,-20,서준,-20
2025-05-16,미소,-500,Renée,260,도윤,140,한별,100
"""
MATCHES = [
    ("2025-05-02", {"한별": "1500", "도윤": "-300", "Renée": "-1200", "서준": "0"}),
    ("2025-05-02", {"도윤": "80", "미소": "-40", "한별": "-20", "서준": "-20"}),
    ("2025-05-16", {"미소": "-500", "Renée": "260", "도윤": "140", "한별": "100"}),
]


def read(content, **options):
    if isinstance(content, str):
        content = dedent(content).encode()
    return parse_spreadsheet(content, Options(**options))


def results(parsed):
    return [
        (match.day and match.day.isoformat(), dict(zip(match.names, map(plain, match.scores), strict=True)))
        for match in parsed.matches
    ]


def workbook(**tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    content = BytesIO()
    book.save(content)
    return content.getvalue()


NETS = {"한별": 1580, "서준": -20, "도윤": -80, "미소": -540, "Renée": -940}


def nets(season):
    return {row.who.label: row.record.net for row in standings(season)}
