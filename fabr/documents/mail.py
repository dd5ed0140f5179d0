"""The text and the attachments of saved mail: one message, or a mailbox of many."""

import email
import email.policy
import mimetypes
import re
from collections.abc import Iterator
from email.headerregistry import HeaderRegistry
from email.message import Message
from functools import partial
from pathlib import PurePosixPath

from fabr.core.text import BOM, counted, one_line, with_endings
from fabr.documents.html_text import from_html, text_in
from fabr.documents.values import Gap, Packed

_HEADERS = ("From", "To", "Cc", "Bcc", "Reply-To", "Date", "Subject", "Message-ID")
_AS_WRITTEN = HeaderRegistry(use_default_map=False)  # The parsers of addresses and dates drop what they cannot read.
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
# `mailbox` reads only files on disk. This is the line that starts each message, with its sender and time.
_SEPARATOR = re.compile(rb"^From \S+ .*\d\d:\d\d.*\n", re.MULTILINE)
_ESCAPED_FROM = re.compile(rb"^>(>*From )", re.MULTILINE)


def text_lines(name: str, data: bytes) -> Iterator[str | Gap]:
    sources = _sources(name, data)
    for number, source in enumerate(sources, 1):
        if len(sources) > 1:
            yield f"--- Message {number} of {len(sources)} ---"
        message = _parsed(source)
        yield from _message_lines(message)
        if count := len(list(_attachments(message))):
            yield f"[It has {counted(count, 'attachment')}.]"


def files_in(name: str, data: bytes) -> Iterator[Packed]:
    """In a mailbox, the attachments of each message are in a folder that has its number."""
    sources = _sources(name, data)
    for number, source in enumerate(sources, 1):
        folder = f"{number}/" if len(sources) > 1 else ""
        for part in _attachments(_parsed(source)):
            content = _content(part)
            yield Packed(folder + _file_name(part), len(content), partial(bytes, content))


def _sources(name: str, data: bytes) -> list[bytes]:
    data = data.removeprefix(BOM.encode()).lstrip()
    if PurePosixPath(name).suffix.lower() == ".eml" or not _SEPARATOR.match(data):
        return [data]
    return [_ESCAPED_FROM.sub(rb"\1", source) for source in _SEPARATOR.split(data)[1:]]


def _parsed(source: bytes) -> Message:
    # The older policy is several times as quick on a mailbox, and forgives more.
    return email.message_from_bytes(source, policy=email.policy.compat32)


def _message_lines(message: Message) -> Iterator[str | Gap]:
    for name in _HEADERS:
        values = (value for key, value in message.raw_items() if key.lower() == name.lower())
        yield from (f"{name}: {_header_text(value)}" for value in values)
    yield ""
    yield from _body_lines(message)


def _header_text(value: str) -> str:
    """Besides encoded words, a header may hold plain bytes in any encoding."""
    return one_line(_AS_WRITTEN("header", one_line(text_in(value.encode(errors="surrogateescape"), None))))


def _body_lines(part: Message) -> Iterator[str | Gap]:
    if part.get_content_type() in _ENCRYPTED:
        yield Gap("A message is encrypted or sealed with S/MIME or PGP, so its text is not read.")
    elif part.get_content_type() == "multipart/alternative" and part.is_multipart():
        # The plain version is often only a line that points to the HTML one.
        versions = [list(_body_lines(child)) for child in _children(part)]
        yield from max(versions, key=lambda lines: len(" ".join(map(str, lines)).split()), default=[])
    elif part.is_multipart():
        for child in _children(part):
            if part.get_content_type() == "message/rfc822":
                yield from ("", "[A forwarded message:]", *_message_lines(child), "[The forwarded message ends.]")
            elif part.get_content_maintype() == "message":  # A report on delivery, which is all headers.
                yield from (f"{key}: {_header_text(value)}" for key, value in child.raw_items())
                yield from _body_lines(child)
            else:
                yield from _body_lines(child)
    elif not _is_attachment(part):
        text = text_in(_content(part), part.get_content_charset())
        text = from_html(text) if part.get_content_subtype() == "html" else text
        yield from with_endings(text, "\n").rstrip().split("\n")


def _children(part: Message) -> list[Message]:
    children = [child for child in part.get_payload() if isinstance(child, Message)]
    is_encoded = str(part.get("Content-Transfer-Encoding")).strip().lower() == "base64"
    if is_encoded and part.get_content_type() == "message/rfc822":  # The standard forbids it, but programs do it.
        wrapper = _parsed(b"Content-Transfer-Encoding: base64\n\n" + children[0].as_bytes())
        return [_parsed(_content(wrapper))]
    return children


def _attachments(part: Message) -> Iterator[Message]:
    if part.is_multipart():
        for child in _children(part):
            yield from _attachments(child)
    elif _is_attachment(part):
        yield part


def _is_attachment(part: Message) -> bool:
    is_text = part.get_content_type() in ("text/plain", "text/html") or part.get_content_maintype() == "multipart"
    return not is_text or part.get_content_disposition() == "attachment" or bool(part.get_filename())


def _file_name(part: Message) -> str:
    headers = email.message.EmailMessage()  # Only the newer policy reads every way to encode a name.
    for key, value in part.raw_items():
        if key.lower() in ("content-type", "content-disposition"):
            headers.set_raw(key, text_in(value.encode(errors="surrogateescape"), None))
    name = headers.get_filename() or "attachment" + (mimetypes.guess_extension(part.get_content_type()) or "")
    return re.split(r"[/\\]", name)[-1]


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""
