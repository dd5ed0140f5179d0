"""Text in any encoding."""

import pytest

from fabr.core.charsets import Unwritable, decode, edited

SAVED = [
    ("cp1252", "Fecha;Descripción;Importe €\r\n03/04/2026;Señal del año;12,00\r\n"),
    ("cp1252", "Day,Shop,Cost\n" + "2026-01-02,Corner shop,12.50\n" * 12_000 + "2026-01-03,Café,£3\n"),
    ("cp1250", "Data;Kwota;Tytuł\n1;2;Opłata za światło\n"),
    ("cp1251", "Дата;Сумма\nвчера;Оплата\n"),  # noqa: RUF001
    ("cp932", "日付,金額,摘要\n1,2,振込\n"),
    ("mac-roman", "Datum;Empfänger;Betrag\r1;Bäckerei Müller für;3\r"),
    ("utf-16-le", "Name\tStraße\r\n" * 500),
    ("utf-16-be", "\ufeffName\t住所\r\n"),
    ("utf-32-le", "\ufeffName\n"),
]


@pytest.mark.parametrize(("codec", "text"), SAVED, ids=[codec for codec, _ in SAVED])
def test_text_is_read_as_it_was_saved_and_its_encoding_is_named(codec, text):
    decoded = decode(text.encode(codec))
    assert (decoded.text, decoded.codec) == (text.removeprefix("\ufeff"), codec)
    assert decoded.encoding in decoded.note and ("guess" in decoded.note) != text.startswith("\ufeff")


@pytest.mark.parametrize(
    "text",
    [
        *("", "é", "Ã©", "a+b-c +AGE- x", "~{<:Ky2;S{#~}", "MZ,Mozambique\n", "ID3 tags\n", "\ufffd was typed"),
        *("\x1b[31mfailed\x1b[0m\n", "one\ftwo\x1a", '<meta charset="windows-1252">é', "a" * 300_000 + "é"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_valid_utf_8_is_never_taken_for_anything_else(text):
    decoded = decode(text.encode())
    assert (decoded.text, decoded.note) == (text, "")


def test_what_a_web_page_declares_is_believed():
    page = "<html>\n" + "<!-- saved by a bank -->\n" * 9 + '<meta charset="windows-1250">\n<p>Caffč</p>\n'
    assert decode(page.encode("cp1250")).text == page


def test_xml_that_declares_another_encoding_gets_no_utf_8():
    start = b'<?xml version="1.0" encoding="ISO-8859-1"?>\n'
    assert decode(start + b"<a>Caff\xe8 \xa3</a>").text.endswith("Caffè £</a>")
    with pytest.raises(Unwritable):
        edited(start + b"<a>Tea</a>", lambda text: text.replace("Tea", "Thé"))


def test_bytes_that_cannot_be_read_are_pointed_out():
    decoded = decode("déjà vu €".encode()[:-1])
    assert decoded.text == "déjà vu \ufffd" and "not valid UTF-8" in decoded.note


@pytest.mark.parametrize("data", [bytes(range(256)) * 8, bytes(500), b"\x1f\x8b\x08\x00" + bytes(range(90, 250))])
def test_a_binary_file_is_not_text(data):
    assert decode(data) is None
