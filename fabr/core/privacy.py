"""The names that the agent may never read, and those that it may never change."""

import re
from collections.abc import Container, Iterable, Sequence

from fabr.core import names
from fabr.core.location import Location

MARKER = ".fabr"
IGNORE_FILE = ".fabrignore"
STATED_LOG = Location("System/stated.jsonl")
DRAFT_PREFIX = ".fabr-draft-"
FABRS_FOLDERS = ("pages", "sources")
KEYNOTE_HEAD_BYTES = 4

_HIDDEN_NAME = re.compile(
    r"""
    \.fabr | \.fabr-draft-.* | \.git
    | \.env([._-].*|rc|~)? | .*\.env
    | \.ssh | \.gnupg | \.aws | \.kube | \.docker | \.password-store
    | [._]netrc | \.npmrc | \.pypirc | \.pgpass | \.git-credentials
    | id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$).*
    | .*\.(pem|p12|pfx|ppk|jks|keystore|kdbx)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_PUBLIC_CERTIFICATES = ["certifi", "cacert.pem"]  # pip and requests do not start without it.
_STATED_LOGS = re.compile(r"(.*/)?system/stated[^/]*\.jsonl[^/]*", re.IGNORECASE | re.DOTALL)
_DEPENDS_ON_MORE = re.compile(rf"stated.*|.*(\.key|{re.escape(names.SUFFIX)})", re.IGNORECASE | re.DOTALL)
_PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY( BLOCK)?-----|AGE-SECRET-KEY-1")
_WHOLE_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY.*?(-----END [A-Z0-9 ]*-----|\Z)|AGE-SECRET-KEY-1\w*", re.DOTALL
)
_LONGEST_KEY_MARK = 100
_ZIP_START = b"PK\x03\x04"
_IN_A_KEYNOTE_PACKAGE = {"Index.zip", "Index", "index.apxl", "index.apxl.gz"}


def draft_name(tag: str = "") -> str:
    return DRAFT_PREFIX + (tag or names.new_id())


def is_hidden(location: Location, keynotes: Container[Location] = ()) -> bool:
    """A name that ends in `.key` counts as a key, unless the caller has looked and lists it among `keynotes`."""
    parts = location.parts
    if parts[-2:] == _PUBLIC_CERTIFICATES:
        parts = parts[:-1]
    if any(map(_HIDDEN_NAME.fullmatch, parts)) or is_stated_log(location):
        return True
    return any(place not in keynotes for place in named_like_keys(location))


def is_hidden_name(name: str) -> bool:
    """Whether the name alone makes a file private. A name that ends in `.key` does not."""
    return _HIDDEN_NAME.fullmatch(name) is not None


def may_be_hidden(some: Sequence[str]) -> set[str]:
    """A quick look at many names. All others are surely not private, unless an ignore file or a folder says so."""
    return {*filter(_HIDDEN_NAME.fullmatch, some), *filter(_DEPENDS_ON_MORE.fullmatch, some)}


def is_named_like_key(name: str) -> bool:
    return name.lower().endswith(".key")


def named_like_keys(location: Location) -> list[Location]:
    """The location and the folders above it whose names end in `.key`."""
    if ".key" not in location.path.lower():
        return []
    return [place for place in location.lineage if is_named_like_key(place.name)]


def is_keynote_file(head: bytes) -> bool:
    """Keynote saves a zip, and no format of key is one."""
    return head.startswith(_ZIP_START)


def is_keynote_package(children: Iterable[str]) -> bool:
    """Other folders with that ending hold keys, such as Apache's `ssl.key`."""
    return not _IN_A_KEYNOTE_PACKAGE.isdisjoint(children)


def is_stated_log(location: Location) -> bool:
    """A sync tool's copy of the log counts too."""
    return _STATED_LOGS.fullmatch(location.path) is not None


def holds_private_key(data: bytes) -> bool:
    return holds_secret(data, ())


def holds_secret(data: bytes, spellings: Iterable[bytes]) -> bool:
    """A private key, or one of a mask's spellings. It works on any part of a file, in any encoding."""
    data = data.replace(b"\0", b"")  # UTF-16 and UTF-32 put zeros between the letters.
    if b"KEY" in data and _PRIVATE_KEY.search(data):  # The first test is far quicker.
        return True
    return any(spelling in data for spelling in spellings)


def longest_secret_bytes(spellings: Iterable[bytes]) -> int:
    """How far the parts of a file must overlap, so that `holds_secret` misses none."""
    return 4 * max([_LONGEST_KEY_MARK, *map(len, spellings)])


def without_private_keys(text: str) -> str:
    return _WHOLE_PRIVATE_KEY.sub("[a private key]", text)


def why_fixed(location: Location, ignore_case: bool) -> str | None:
    """Why no plan can make this path writable, if that is so."""
    if any(map(names.is_record, location.parts)):
        return "it is a todo's record, which only the person and Fabr itself change"
    if IGNORE_FILE in map(str.lower, location.parts):
        return "only the person decides what is ignored"
    top = location.path.partition("/")[0]
    if not location.source and (top.lower() if ignore_case else top) in FABRS_FOLDERS:
        return f"`{top}/` at the workspace's root is kept for Fabr"
    return None
