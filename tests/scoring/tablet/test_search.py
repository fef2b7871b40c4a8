import pytest

CASES = [
    ("김민수", "ㄱㅁㅅ", True),
    ("김민수", "ㅁㅅ", True),
    ("김민수", "김ㅁㅅ", True),
    ("김민수", "기", True),
    ("김민수", "김ㅁ", True),
    ("김민수", "김미", True),
    ("이수진", "잇", True),  # The next syllable's initial, typed as this one's final.
    ("박서연", "밗", True),
    ("김소희", "ㄳ", True),  # Some keyboards join two initials.
    ("황보", "호", True),
    ("김민수 (큰형)", "큰형", True),
    ("José Díaz", "jose d", True),
    ("김민수", "", True),
    ("김민수", "ㄱㅅ", False),
    ("김민수", "강", False),
    ("김민수", "김민숙", False),
    ("齋藤", "齊藤", False),
    ("Mina", "mn", False),
]


@pytest.fixture(scope="module")
def found(run_js):
    return dict(zip(CASES, run_js(["start/search"], "matches", [case[:2] for case in CASES]), strict=True))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[0]}: {case[1]}")
def test_a_name_is_found_as_it_is_typed(found, case):
    assert found[case] is case[2]


def test_a_pasted_list_is_split_into_names(run_js):
    lists = {
        "Amy, Bob, Cy": ["Amy", "Bob", "Cy"],
        "김민수\t010-1234-5678\r\n박지영\t010-2345-6789\r\n": ["김민수", "박지영"],
        " Mary Ann ": ["Mary Ann"],
        "007": ["007"],
        "": [],
    }

    assert run_js(["start/search"], "namesIn", [[text] for text in lists]) == list(lists.values())
