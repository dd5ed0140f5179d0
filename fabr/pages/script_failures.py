"""Saying why a page's script failed."""

from fabr.core import privacy
from fabr.core.complaints import reason_in
from fabr.core.errors import FabrError
from fabr.core.mask import Mask
from fabr.core.text import one_line, printable, shorten
from fabr.sandbox.process import Ended

_CAUSE_CHARS = 400
_SUMMARY_CHARS = 200
_OUTPUT_CHARS = 3_000


class ScriptFailed(FabrError):
    """`cause` ends with the script's last words, for a terminal or a model. The app shows `summary`, and folds
    `details` away."""

    def __init__(self, script: str, ended: Ended, fix: str, mask: Mask) -> None:
        how = f"was stopped at {ended.stopped}" if ended.stopped else f"failed with exit code {ended.exit_code}"
        output = printable(mask(ended.output)).strip()
        if privacy.holds_private_key(ended.output.encode(errors="replace")):
            output = "its message holds a private key"
        last_words = one_line(output)[-_CAUSE_CHARS:]
        super().__init__(mask(f"{script} {how}{f': {last_words}' if output else ''}"), mask(fix))
        has_reason = output and not ended.stopped
        self.summary = mask(
            f"{script}: {shorten(reason_in(output), _SUMMARY_CHARS)}" if has_reason else f"{script} {how}."
        )
        self.details = f"{output[-_OUTPUT_CHARS:]}\n\n{mask(f'It {how}. {fix}')}".strip()
