"""A home from before transcripts were pruned keeps its old ones for a while, so that the person can object."""

import time
from datetime import date

from fabr.core import limits
from fabr.home.home import Home
from fabr.system import disk


def cutoff(home: Home) -> float:
    """A transcript is old if its task has done nothing since then."""
    return time.time() - home.settings.transcript_days * limits.DAY_SECONDS


def is_over(home: Home) -> bool:
    return time.time() >= _ends_at(home)


def warning(home: Home) -> str:
    """Empty unless transcripts are waiting to be deleted."""
    if is_over(home) or not _has_old_transcripts(home):
        return ""
    return (
        f"On {date.fromtimestamp(_ends_at(home))} Fabr begins to delete the transcripts of tasks that ended over "
        f"{home.settings.transcript_days} days ago. To keep them, raise FABR_TRANSCRIPT_DAYS in {home.settings_file}."
    )


def _ends_at(home: Home) -> float:
    file = home.folder() / "transcripts-kept-until"
    if not file.exists():
        until = time.time() + limits.KEPT_DAYS * limits.DAY_SECONDS if _has_old_transcripts(home) else 0
        disk.save(file, str(until).encode())
    return float(file.read_text())


def _has_old_transcripts(home: Home) -> bool:
    return any(home.ledger.retention.old_transcripts(one, cutoff(home)) for one in home.ledger.workspaces.ids())
