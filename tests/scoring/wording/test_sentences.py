import pytest
from django.utils import translation

from scoring.core.errors import RefusalError
from scoring.core.seats import Seat
from scoring.engine.deal import Outcome
from scoring.engine.tiles.notation import NAMES
from scoring.wording.names import deal_name, outcome_name, seat_name, tile_name
from scoring.wording.refusals import describe
from tests.scoring.engine.notation import items, tiles, tsumo
from tests.scoring.engine.refused import ILLEGAL_DEALS, RULES, deal, loser, south

CASES = [*ILLEGAL_DEALS, *RULES]


def sentence(attempt, language):
    with pytest.raises(RefusalError) as refusal:
        attempt()
    with translation.override(language):
        return describe(refusal.value)


@pytest.mark.parametrize("case", CASES, ids=[case[1] for case in CASES])
def test_a_refusal_names_its_cause(case):
    attempt, _, _, words = case

    assert words in sentence(attempt, "en")
    assert not any(english in sentence(attempt, "ko") for english in ("South", "tsumo", " the "))


def test_korean_names_seats_tiles_and_items():
    fifth_copy = deal(tsumo("E", W=tiles("[333p]"), S=tiles("33p")))

    assert sentence(fifth_copy, "ko") == "3통 패가 다섯 장입니다: 남가 손패에 두 장, 서가에 세 장."
    assert sentence(loser(items(all_pungs=1)), "ko").startswith("“대대화” 항목은")


def test_what_was_entered_is_quoted_as_it_is_but_briefly():
    assert "“%(x)s<b>”" in sentence(south({"items": {"%(x)s<b>": 1}}), "en")
    assert len(sentence(south({"items": {"x" * 5000: 1}}), "en")) < 100


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", ["West", "South 2", "ron", "red dragons"]), ("ko", ["서가", "남2국", "룽허", "중"])],
)
def test_names(language, expected):
    with translation.override(language):
        names = [seat_name(Seat.WEST), deal_name(Seat.SOUTH, 2), outcome_name(Outcome.RON), tile_name("7z")]

        assert names == expected
        assert len(set(map(tile_name, NAMES))) == len(NAMES)
