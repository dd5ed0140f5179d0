"""Photos' dates, HEIC, and hashes in listings."""

import base64
import hashlib
import io
import random

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from fabr.agent import briefs
from fabr.agent.tools import file_facts
from fabr.client.files import file_browser
from fabr.core import limits
from fabr.core.location import Location
from fabr.files.local import LocalFolder
from tests.support.bench import Bench
from tests.support.documents import saved
from tests.support.person import put

# A red picture of 64 by 128 that is to be turned on its side, taken on 9 May 2021, with a place.
# It is stored here because no encoder of HEIC has a permissive licence.
HEIC = base64.b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAaFtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAADRpbG9jAAAA"
    "AERAAAIAAQAAAAABxQABAAAAAAAAABsAAgAAAAAB4AABAAAAAAAAAJgAAAA4aWluZgAAAAAAAgAAABVpbmZlAgAAAAABAABodmMxAAAAABVpbmZl"
    "AgAAAQACAABFeGlmAAAAAA5waXRtAAAAAAABAAAA4GlwcnAAAADAaXBjbwAAAHhodmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH/"
    "/wNwAAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoCCAgWW6kkprm4CGgwIAAAMAMgAAAwACEGIAAQAHRAHBcrAiQAAAABNj"
    "b2xybmNseAABAA0ABoAAAAAUaXNwZQAAAAAAAABAAAAAgAAAABBwaXhpAAAAAAMICAgAAAAJaXJvdAMAAAAYaXBtYQAAAAAAAAABAAEFgQIDBIUA"
    "AAAaaXJlZgAAAAAAAAAOY2RzYwACAAEAAQAAALttZGF0AAAAFygBrwtg+sbB1//5ZXv1FEHQh+0yxRWLAAAABkV4aWYAAE1NACoAAAAIAAMBEgAD"
    "AAAAAQAGAACHaQAEAAAAAQAAADKIJQAEAAAAAQAAAFgAAAAAAAGQAwACAAAAFAAAAEQAAAAAMjAyMTowNTowOSAwODoxNTowMAAAAgABAAIAAAAC"
    "TgAAAAACAAUAAAADAAAAdgAAAAAAAAAwAAAAAQAAADMAAAABAAAAHQAAAAE="
)


def photo(form, taken="2018:03:04 17:45:10", edge=500, **options):
    """Noise, so that the file is longer than the parts of it that a listing reads."""
    exif = Image.Exif()
    exif[ExifTags.Base.DateTime] = "2024:01:01 00:00:00"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (48.0, 51.0, 29.0)
    if taken:
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = taken
    image = Image.frombytes("RGB", (edge, edge), random.Random(1).randbytes(3 * edge * edge))
    return saved(image, form, exif=exif.tobytes(), **options)


def line_of(listing, name):
    return next(line for line in listing.splitlines() if line.startswith(f"{name}  ("))


async def test_a_listing_tells_when_photos_were_taken_and_reads_little_of_them(workspace, monkeypatch):
    bench, text = await Bench.make(workspace), PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", "<photoshop:DateCreated>2018-03-04T17:45:10</photoshop:DateCreated>")
    dated = {
        "a.JPG": photo("JPEG", quality=100),
        "b.png": photo("PNG"),
        "c.tiff": photo("TIFF"),
        "d.webp": photo("WEBP", lossless=True),
        "screen.png": photo("PNG", None, pnginfo=text),
    }
    undated = {
        "edited.jpg": photo("JPEG", None),
        "unset.jpg": photo("JPEG", "0000:00:00 00:00:00"),
        "bad.jpg": b"II*\0",
    }
    put(bench.folder, dated | undated | {"e.HEIC": HEIC})
    read, counts = LocalFolder.read, {}

    async def counted_read(self, location, *arguments):
        data = await read(self, location, *arguments)
        counts[location.name] = counts.get(location.name, 0) + len(data)
        return data

    monkeypatch.setattr(LocalFolder, "read", counted_read)
    listing = await bench.does("list_dir", path=".")
    assert all(counts[name] < len(data) / 2 for name, data in dated.items())
    for text in (listing, (await briefs.opening(bench.task)).text):
        assert [name for name in dated if not line_of(text, name).endswith(", taken 2018-03-04 17:45)")] == []
        assert "taken 2021-05-09 08:15" in line_of(text, "e.HEIC")
        assert not any("taken" in line_of(text, name) for name in undated)


async def test_a_photo_that_there_was_no_time_for_does_not_pass_as_undated(workspace, monkeypatch):
    bench = await Bench.make(workspace)
    put(bench.folder, {"a.jpg": photo("JPEG", edge=8)})
    monkeypatch.setattr(briefs, "_PHOTO_SECONDS", 0)
    assert "date taken not read" in line_of((await briefs.opening(bench.task)).text, "a.jpg")


@pytest.mark.parametrize(("name", "taken"), [("a.heic", "2021-05-09 08:15"), ("a.jpg", "2018-03-04 17:45")])
async def test_reading_a_photo_gives_its_date_and_no_place(workspace, name, taken):
    bench = await Bench.make(workspace)
    put(bench.folder, {"a.heic": HEIC, "a.jpg": photo("JPEG", edge=8)})
    bench.store_call("read_file", path=name)
    result = await bench.use()
    assert result.text == f"{name}, taken {taken} by the camera's clock, as a picture:"
    assert not Image.open(io.BytesIO(base64.b64decode(result.picture["source"]["data"]))).getexif()


async def test_the_app_gets_a_heic_upright_in_a_format_that_browsers_show(workspace):
    put(workspace.root, {"a.HEIC": HEIC})
    image = Image.open(io.BytesIO(await file_browser.content(workspace, Location("a.HEIC"))), formats=["PNG", "JPEG"])
    assert image.size == (128, 64) and image.getpixel((9, 9)) == pytest.approx((200, 30, 30), abs=12)


async def test_hashes_find_copies_on_any_page_and_leave_private_files_out(workspace, monkeypatch):
    bench = await Bench.make(workspace)
    files = {"a.txt": "same", "b.txt": "diff", "old/z.txt": "same", ".env": "same", "e1": "", "e2": ""}
    put(bench.folder, files | {"big1": "x" * 99, "big2": "x" * 99})
    monkeypatch.setattr(limits, "PAGE_ENTRIES", 4)
    monkeypatch.setattr(file_facts, "HASHED_BYTES", 50)
    listing = await bench.does("list_dir", path=".", recursive=True, hashes=True)
    assert "1 group of files with the same content:\n- a.txt = old/z.txt\n" in listing and ".env" not in listing
    assert hashlib.sha256(b"diff").hexdigest() in line_of(listing, "b.txt")
    assert "perhaps copies too: 2 (big1, big2)" in listing and "not hashed: over" in line_of(listing, "big1")
    assert "sha256" not in await bench.does("list_dir", path=".")


async def test_files_that_there_was_no_time_to_hash_are_named(workspace, monkeypatch):
    bench = await Bench.make(workspace)
    put(bench.folder, {"a.txt": "same", "b.txt": "same"})
    monkeypatch.setattr(file_facts, "HASH_SECONDS", 0)
    listing = await bench.does("list_dir", path=".", hashes=True)
    assert "perhaps copies too: 2 (a.txt, b.txt)" in listing and "out of time" in line_of(listing, "a.txt")
