"""An image or a page of a PDF, in a form and size that the Messages API takes."""

import io

from pi_heif import register_heif_opener
from PIL import Image, ImageOps

from fabr.core.errors import Refused
from fabr.documents import limits
from fabr.documents.checks import check_page
from fabr.documents.kinds import Kind, kind_of
from fabr.documents.photo_dates import taken
from fabr.documents.values import Picture

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP", "AVIF", "HEIF")
_ENCODINGS = (("png", 0), ("jpeg", 85), ("jpeg", 60), ("jpeg", 30), ("jpeg", 10))  # From sharpest to smallest.
_BOX = (limits.PICTURE_EDGE, limits.PICTURE_EDGE)


def picture_of(name: str, data: bytes, page: int) -> Picture:
    is_pdf = kind_of(name, data) is Kind.PDF
    image, pages = (_pdf_page if is_pdf else frame)(name, data, page)
    image.thumbnail(_BOX)
    # A new image has no metadata, and white keeps dark marks on a transparent background legible.
    clean = Image.new("RGB", image.size, "white")
    clean.paste(image, mask=image if image.mode == "RGBA" else None)
    for form, quality in _ENCODINGS:
        encoded = io.BytesIO()
        clean.save(encoded, form, quality=quality)
        if encoded.tell() < limits.PICTURE_BYTES:
            return Picture(f"image/{form}", encoded.getvalue(), pages, "" if is_pdf else taken(data))
    raise Refused(f"{name} is too detailed to view.")


def _pdf_page(name: str, data: bytes, number: int) -> tuple[Image.Image, int]:
    from fabr.documents.pdfs import page_image

    return page_image(name, data, number)


def frame(name: str, data: bytes, number: int) -> tuple[Image.Image, int]:
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    Image.MAX_IMAGE_PIXELS = None  # Checked below, with a better message.
    image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
    pages = getattr(image, "nframes", 1) if image.format == "TIFF" else 1
    check_page(name, number, pages)
    if pages > 1:  # A HEIC file opens at its main picture, which need not be its first.
        image.seek(number - 1)
    image.draft(None, _BOX)  # A JPEG can be decoded at a fraction of its size.
    if image.width * image.height > limits.IMAGE_PIXELS:
        raise Refused(
            f"{name} is too large to view: {image.width:,} by {image.height:,} pixels, "
            f"and the limit is {limits.IMAGE_PIXELS:,} in all."
        )
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I;16"):  # Converting would clip all but the darkest greys to white.
        image = image.convert("I").point(lambda grey: grey / 256)
    return image.convert("RGBA" if image.has_transparency_data else "RGB"), pages
