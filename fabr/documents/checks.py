"""Refusals that several formats share."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from fabr.core.errors import Refused
from fabr.core.text import counted, shorten, size
from fabr.documents import limits
from fabr.documents.kinds import COMPOUND, ZIP, Kind, kind_of


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turns any error into Refused, because parsers raise errors of every type on a damaged file."""
    try:
        yield
    except Refused:
        raise
    except ImportError as error:
        raise Refused(f"{name} cannot be read, because a library of Fabr does not load ({error}).") from None
    except MemoryError:
        raise Refused(f"Reading {name} needs more than {size(limits.CHILD_MEMORY_BYTES)} of memory.") from None
    except Exception as error:
        cause = shorten(str(error) or type(error).__name__, 200)
        raise Refused(f"{name} cannot be read, and is probably damaged or too large ({cause}).") from None


def encrypted(name: str) -> Refused:
    return Refused(f"{name} is encrypted with a password. Ask the person for a copy without one.")


def check_page(name: str, page: int, pages: int) -> None:
    if not 1 <= page <= pages:
        raise Refused(f"{name} has {counted(pages, 'page')}, so there is no page {page}.")


def check_container(name: str, data: bytes) -> None:
    """Refuses an Office file that is encrypted, is in the old binary format, or unpacks to too much."""
    if data.startswith(COMPOUND):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise encrypted(name)
        if kind_of(name, data) is not Kind.SPREADSHEET:
            raise Refused(f"{name} is in the old binary Office format. Ask the person for a docx, pptx or PDF copy.")
    if data.startswith(ZIP):
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if any(member.flag_bits & 1 for member in members):
            raise encrypted(name)
        check_unpacked(name, [member.file_size for member in members])


def check_unpacked(name: str, sizes: list[int]) -> None:
    if sum(sizes) > limits.UNPACKED_BYTES or len(sizes) > limits.ARCHIVE_MEMBERS:
        raise Refused(
            f"{name} is too large to read: it unpacks to {size(sum(sizes))} in {counted(len(sizes), 'part')}, "
            f"and the limits are {size(limits.UNPACKED_BYTES)} and {limits.ARCHIVE_MEMBERS:,} parts."
        )
