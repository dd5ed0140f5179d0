"""Looking for secrets in what is about to leave the machine."""

from detect_secrets.plugins.base import RegexBasedDetector
from detect_secrets.plugins.ip_public import IPPublicDetector
from detect_secrets.plugins.keyword import KeywordDetector
from detect_secrets.settings import default_settings, get_plugins

from fabr.core.mask import Mask

_PIECE_CHARS, _OVERLAP_CHARS = 2_000, 300  # Text is scanned in pieces, because the patterns are slow on long lines.
_LISTED = 10

with default_settings():  # Only here, because it changes the library's global state, and scans run in several threads.
    _BY_PATTERN = [plugin for plugin in get_plugins() if isinstance(plugin, RegexBasedDetector)]
_DETECTORS = [KeywordDetector(), *(plugin for plugin in _BY_PATTERN if not isinstance(plugin, IPPublicDetector))]


def suspects(text: str, what: str, mask: Mask) -> list[str]:
    """The place and kind of each likely secret, never the secret itself. It makes no network call."""
    found = dict.fromkeys(f"{what} holds {label}" for label in mask.labels_in(text.encode(errors="replace")))
    first_line = 1
    for start in range(0, len(text), _PIECE_CHARS):
        piece = text[start : start + _PIECE_CHARS + _OVERLAP_CHARS]
        for detector in _DETECTORS:
            for secret in detector.analyze_string(piece):
                line = first_line + piece.count("\n", 0, max(piece.find(secret), 0))
                found[f"{what}, line {line}: {detector.secret_type}"] = None
        if len(found) >= _LISTED:
            break
        first_line += piece.count("\n", 0, _PIECE_CHARS)
    return list(found)[:_LISTED]
