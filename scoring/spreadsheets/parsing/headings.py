"""Recognises headings in Korean, English, Japanese and Chinese. They are only hints to the layout."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


class Word(Enum):
    """In a heading of several words, the first listed here wins."""

    OTHER = auto()
    BONUS = auto()
    NET = auto()
    SCORE = auto()
    SUMMARY = auto()
    DATE = auto()
    PLACE = auto()
    NAME = auto()
    MATCH = auto()
    YEAR = auto()
    MONTH = auto()
    DAY = auto()
    SEAT = auto()
    FILLER = auto()


_WORDS = {
    Word.OTHER: """
        id remark remarks note notes memo comment comments venue location team club deals hands minutes
        mins duration length chip chips penalty penalties pot check checksum rating elo winner recorder
        fee 비고 메모 장소 팀 소속 국수 소요 시간 칩 벌점 페널티 패널티 공탁 검산 확인 레이팅 우승자
        승자 기록자 인원 회비 備考 メモ 場所 会場 チーム 局数 チップ 祝儀 罰符 供託 検算 人数 备注 備註
        地点 地點 队伍 隊伍 时长 罚分
    """,
    Word.BONUS: "bonus uma oka 우마 오카 보너스 승점 순위점 ウマ オカ 順位点 顺位分 順位分 马点 标准分",
    Word.NET: "net 득실 순점수 손익 収支 净得分",
    Word.SCORE: """
        score scores point points pt pts result 점수 득점 성적 포인트 결과 소점 点数 得点 素点 持ち点
        スコア ポイント 成績 得分 分数 分數 點數 积分 積分 成绩
    """,
    Word.SUMMARY: """
        total totals subtotal sum average avg mean count games matches maximum minimum 합계 합 계 총합
        총계 총점 소계 누계 누적 평균 대국수 경기수 판수 合計 総計 小計 累計 平均 対局数 合计 总计 總計
        总分 總分 小计
    """,
    Word.DATE: """
        date when timestamp datetime time 날짜 일자 일시 대국일 경기일 타임스탬프 日付 日時 対局日
        年月日 日期 时间 時間
    """,
    Word.PLACE: "place rank ranking position st nd rd th 순위 등수 위 등 順位 着順 位 着 名次 排名 顺位",
    Word.NAME: """
        name names player players member nickname who 이름 성명 선수 참가자 회원 닉네임 플레이어 대국자
        名前 氏名 選手 プレイヤー 対局者 姓名 名字 玩家 选手 昵称
    """,
    Word.MATCH: """
        game match no nr number round table session season hanchan 대국 경기 게임 번호 회차 라운드
        테이블 탁 순번 연번 시즌 회전 회 국 판 対局 試合 回戦 半荘 番号 卓 回 对局 對局 场次 場次 序号
        序號 编号 編號 轮次 桌 局
    """,
    Word.YEAR: "year 연도 년도 년 年",
    Word.MONTH: "month 월 月",
    Word.DAY: "day weekday 요일 일 曜日 星期 日",
    Word.SEAT: """
        seat wind east south west north e s w n 자리 좌석 자풍 동가 남가 서가 북가 동 남 서 북 席 座位
        方位 東家 南家 西家 北家 东家 起家 東 东 南 西 北
    """,
    Word.FILLER: "of the in played final grand overall raw start end p 최종 총 전체 수 제 最終 最终 第",
}
_MEANINGS = {spelling: word for word, spellings in _WORDS.items() for spelling in spellings.split()}
_UNSPACED = sorted((spelling for spelling in _MEANINGS if not spelling.isascii()), key=len, reverse=True)
_PIECES = re.compile("|".join([*_UNSPACED, "[a-z]+", r"[^\W\d_]"]))
_WINDS = (
    "east e 동 동가 東 東家 东 东家",
    "south s 남 남가 南 南家",
    "west w 서 서가 西 西家",
    "north n 북 북가 北 北家",
)
_WIND_NUMBERS = {spelling: str(number) for number, wind in enumerate(_WINDS, 1) for spelling in wind.split()}
_WINNER = re.compile(r"winner|우승자|승자", re.IGNORECASE)
_GIVEN_NAME = re.compile(r"(first|given|fore) ?_?(name)?|이름|名", re.IGNORECASE)
_FAMILY_NAME = re.compile(r"(last|family|sur) ?_?name|성|姓", re.IGNORECASE)
_LONGEST_HEADING = 80


@lru_cache(maxsize=1 << 12)
def _pieces(text: str) -> tuple[str, ...]:
    """The known words of a heading, and whatever letters lie between them."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text[:_LONGEST_HEADING]))
    return tuple(_PIECES.findall(re.sub(r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])", "", spaced).casefold()))


def meaning(text: str) -> Word | None:
    """What a heading suggests. A lone syllable counts only among known words: 서동일 is a name."""
    pieces = [piece for piece in _pieces(text) if len(piece) > 1 or is_heading(text)]
    found = {_MEANINGS.get(piece) for piece in pieces}
    return next((word for word in Word if word in found), None)


def is_heading(text: str) -> bool:
    """Whether it is made of heading words alone, and so is nobody's name."""
    pieces = _pieces(text)
    if len(pieces) > 1 and all(len(piece) == 1 and not piece.isascii() for piece in pieces):
        return False
    return text == "#" or (bool(pieces) and all(piece in _MEANINGS for piece in pieces))


def is_summary(text: str) -> bool:
    """Whether it labels a row of totals or averages."""
    return is_heading(text) and any(_MEANINGS.get(piece) is Word.SUMMARY for piece in _pieces(text))


def is_winner(text: str) -> bool:
    return bool(_WINNER.fullmatch(text))


def are_name_halves(given: str, family: str) -> bool:
    return bool(_GIVEN_NAME.fullmatch(given) and _FAMILY_NAME.fullmatch(family))


def is_wind(text: str) -> bool:
    return text.casefold() in _WIND_NUMBERS


def seat_label(text: str) -> str | None:
    """The seat that a heading belongs to, so that "East" pairs with "E total" and "p2" with "score 2"."""
    winds = [_WIND_NUMBERS[piece] for piece in _pieces(text) if piece in _WIND_NUMBERS]
    return next(iter(re.findall(r"\d+", text) or winds), None)


def stem(text: str) -> tuple[str, ...]:
    """A heading without its seat: what "E total" and "S total" share."""
    return tuple(piece for piece in _pieces(text) if piece not in _WIND_NUMBERS)
