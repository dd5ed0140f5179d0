"""The names that the agent may never read, and those that it may never change."""

import re
import unicodedata

from fabr.core import names
from fabr.core.location import Location

MARKER = ".fabr"
IGNORE_FILE = ".fabrignore"
STATED_LOG = Location("System/stated.jsonl")
DRAFT_PREFIX = ".fabr-draft-"

_HIDDEN_NAME = re.compile(
    r"""
    \.fabr | \.fabr-draft-.* | \.git
    | \.env([._-].*|rc|~)? | .*\.env
    | \.ssh | \.gnupg | \.aws | \.kube | \.docker | \.password-store
    | [._]netrc | \.npmrc | \.pypirc | \.pgpass | \.git-credentials
    | id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$).*
    | .*\.(pem|key|p12|pfx|ppk|jks|keystore|kdbx)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_STATED_LOGS = re.compile(r"(.*/)?system/stated[^/]*\.jsonl[^/]*", re.IGNORECASE | re.DOTALL)
_PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY( BLOCK)?-----|AGE-SECRET-KEY-1")
_FABRS_FOLDERS = ("pages", "sources")


def draft_name(tag: str = "") -> str:
    return DRAFT_PREFIX + (tag or names.new_id())


def is_hidden(location: Location) -> bool:
    return any(map(_HIDDEN_NAME.fullmatch, location.parts)) or is_stated_log(location)


def is_hidden_name(name: str) -> bool:
    return _HIDDEN_NAME.fullmatch(name) is not None


def is_stated_log(location: Location) -> bool:
    """Or a copy of it."""
    return _STATED_LOGS.fullmatch(location.path) is not None


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


def ignore_patterns(text: str) -> list[str]:
    """Letter case, indents and Windows separators are forgiven: a pattern that missed would leak a file."""
    return [re.sub(r"\\(?=\w|$)", "/", line.strip()).removeprefix("./") for line in folded(text).splitlines()]


def holds_private_key(data: bytes) -> bool:
    return _PRIVATE_KEY.search(data) is not None


def why_fixed(location: Location, ignore_case: bool) -> str | None:
    """Why no plan can make this path writable, if that is so."""
    if any(map(names.is_record, location.parts)):
        return "it is a todo's record, which only the person and Fabr itself change"
    if IGNORE_FILE in map(str.lower, location.parts):
        return "only the person decides what is ignored"
    top = location.path.partition("/")[0]
    if not location.source and (top.lower() if ignore_case else top) in _FABRS_FOLDERS:
        return f"`{top}/` at the workspace's root is kept for Fabr"
    return None
