"""Picks the reader by what a file holds, because people rename one format to another."""

from fabr.core.errors import Refused
from fabr.documents.checks import encrypted
from fabr.documents.kinds import RICH_TEXT
from fabr.documents.office.marks import Lines
from fabr.documents.office.opendocument import open_document_lines
from fabr.documents.office.package import Package
from fabr.documents.office.slides import slide_lines
from fabr.documents.office.word import word_lines


def text_lines(name: str, data: bytes) -> Lines:
    if data.startswith(RICH_TEXT):
        raise Refused(f"{name} is in Rich Text Format (RTF), which is not read. Ask the person for a docx or PDF copy.")
    package = Package(data)
    if package.xml("META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise encrypted(name)
    if package.has("content.xml"):
        return open_document_lines(package)
    main = package.related("", "officeDocument")
    if package.xml(main).tag == "document":
        return word_lines(package, main)
    if package.xml(main).tag == "presentation":
        return slide_lines(package, main)
    raise ValueError("it holds neither a document nor slides")
