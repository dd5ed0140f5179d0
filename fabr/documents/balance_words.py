"""How banks label a balance, in their languages."""

import re
from enum import IntEnum


class Label(IntEnum):
    NONE = 0
    MENTION = 1  # `Balance transfer`, which has other words too, or only `Opening`.
    BARE = 2  # `Saldo` or `New Balance`, which may be a shop.
    CLEAR = 3  # `Opening balance`, or `Saldo 31.03.2026`.


_BALANCE = """
    balance balans bal saldo saldi saldot solde soldul kontostand beholdning behållning egyenleg
    zůstatek zostatok stanje bakiye bakiyesi likutis atlikums jääk υπόλοιπο остаток баланс залишок салдо сальдо
    יתרה יתרת رصيد الرصيد 残高 余额 餘額 结余 結餘 잔액 잔고 dư शेष ยอดคงเหลือ
"""
_WHICH = """
    opening closing beginning begin starting start ending end initial previous prior brought carried forward fwd b/f c/f
    b/d c/d bf cf daily day month period year statement available ledger running current open close old
    anfang anfangs eröffnungs schluss abschluss alter neuer tages zwischen vortrag übertrag ende beginn aktueller
    eind vorig vorige nieuw oud openings slot
    ancien nouveau précédent precedent début debut fin ouverture clôture cloture créditeur crediteur débiteur debiteur
    inicial anterior actual atual apertura cierre disponible disponível dia iniziale finale precedente contabile
    disponibile chiusura abertura inițial
    ingående utgående inngående indgående udgående primo ultimo slut slutt alku loppu alg lõpp
    początkowe końcowe początkowy końcowy otwarcia zamknięcia počáteční konečný počiatočný nyitó záró početno završno
    açılış kapanış devreden önceki pradinis galutinis sākuma beigu awal akhir đầu cuối αρχικό τελικό προηγούμενο
    входящий исходящий входящее исходящее начальный конечный начало конец вхідний вихідний начално крайно
    פתיחה סגירה افتتاحي ختامي الافتتاحي الختامي 期首 期末 期初 前月 前日 繰越 開始 上期 本期 기초 기말 이월 전일
"""
_FILLERS = """
    new final account as at of on the from to for per am vom zum bis op au du de d le en al a el del do da em di na на
    konta konto kassen số kỳ периода дня eur usd gbp chf sek nok dkk pln czk huf inr cad aud brl dr cr s h
    jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august september
    october november december
"""
_PHRASES = re.compile(
    r"(?:brought|carried) (?:forward|fwd|down)|[bc]/f(?:wd)?|übertrag|report à nouveau|devir|(?:[前次][月期])?繰越"
    r"|(?:anfangs|end|schluss)(?:kassen)?bestand|(?:alter|neuer) stand|sold (?:ini[tț]ial|final|anterior)|stan konta"
)

# Away from the ends of a table, only cells with one of these are looked at.
STEMS = (
    "balan",
    "sald",
    "solde",
    "ostand",
    "forward",
    "übertrag",
    *(word for word in _BALANCE.split() if not word.isascii()),
)

_CLEAR_PAIRS = re.compile(r"(?:saldo|solde?) final|kontostand")  # In English, a final balance is often a payment.
_LONGEST = 80


def _any_of(words: str) -> str:
    return "|".join(sorted(map(re.escape, words.split()), key=len, reverse=True))


# Some languages join the two words, in either order.
_BALANCE_WORD = re.compile(
    rf"(?P<before>{_any_of(_WHICH)})?(?:kassen|konto)?(?:{_any_of(_BALANCE)})(?P<after>{_any_of(_WHICH)})?"
)
_WHICH_WORDS = set(_WHICH.split())
_KNOWN_WORDS = {*_WHICH_WORDS, *_FILLERS.split()}
_WORD = re.compile(r"[bc]/[fd]\b|[^\s\d!-@\[-`{-~\u2019€£]+")
_DAY = re.compile(r"\d\d?[-./]\d\d?[-./]\d\d|\d{4}-\d\d|\d\d? [a-z]{3,9} \d{4}")


def label_of(text: str) -> Label:
    if len(text) > _LONGEST:
        return Label.NONE
    text = text.lower()
    if _PHRASES.fullmatch(text.strip(" .:*")):
        return Label.CLEAR
    words = _WORD.findall(text)
    others = [word for word in words if not _BALANCE_WORD.fullmatch(word)]
    if len(others) == len(words):
        return Label.MENTION if words and _WHICH_WORDS.issuperset(words) else Label.NONE
    if not _KNOWN_WORDS.issuperset(others):
        return Label.MENTION
    is_joined = any((found := _BALANCE_WORD.fullmatch(word)) and found.lastgroup for word in words)
    if is_joined or _WHICH_WORDS.intersection(others) or _DAY.search(text) or _CLEAR_PAIRS.search(text):
        return Label.CLEAR
    return Label.BARE
