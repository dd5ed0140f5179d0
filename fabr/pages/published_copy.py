"""A page's view-only copy on a share server. The key that manages it is kept with the other credentials."""

import json
import os
import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from http import HTTPStatus
from urllib.parse import quote, urlsplit

from fabr.connectors import http
from fabr.connectors.connector import Declined, Unknown
from fabr.core.errors import FabrError
from fabr.core.page_frame import Copy
from fabr.core.text import one_line
from fabr.pages.page import Page, stamps
from fabr.workspace.workspace import Workspace

SERVER, TOKEN, SWITCH = "FABRIC_PAGES_SHARE_API_URL", "FABR_SHARE_TOKEN", "FABRIC_FEATURE_PAGES_SHARING"


class MayStillBePublished(FabrError):
    pass


@dataclass(frozen=True)
class Publication:
    server: str
    key: str  # The link is derived from this, so the copy can be removed even if the server's reply was lost.
    url: str = ""  # Empty until the server has answered.
    has_password: bool = False
    has_data: bool = False
    page: str = ""  # The page's `id`, which identifies it after its folder is renamed.


def is_switched_on(workspace: Workspace) -> bool:
    return (workspace.home.credentials.get(SWITCH) or "1").lower() not in ("0", "false", "off", "no")


def publication_of(workspace: Workspace, slug: str) -> Publication | None:
    stored = workspace.home.credentials.stored(_key_name(workspace, slug))
    return Publication(**json.loads(stored)) if stored else None


def orphans(workspace: Workspace) -> list[str]:
    """The slugs of pages that are still published, though their folders are gone."""
    named = (re.fullmatch(_key_name(workspace, r"(\S+)"), name) for name in workspace.home.credentials.places())
    return [found[1] for found in named if found and found[1] not in stamps(workspace)]


async def find(workspace: Workspace, slug: str) -> Publication | None:
    """The page's publication. If its folder was renamed, this moves the publication from the old slug to the new."""
    if (known := publication_of(workspace, slug)) or not (gone := orphans(workspace)):
        return known
    with suppress(FabrError):
        page = _id_of(await Page.read(workspace, slug))
        for old in gone:
            if page and (known := publication_of(workspace, old)) and known.page == page:
                _keep(workspace, slug, known)
                workspace.home.credentials.remove(_key_name(workspace, old))
                break
    return publication_of(workspace, slug)


async def publish(page: Page, copy: Copy, password: str | None) -> Publication:
    """Publishing again keeps the link. A `password` of None keeps the old one, and an empty one removes it."""
    workspace, slug = page.workspace, page.slug
    credentials, (server, token) = workspace.home.credentials, server_and_token(workspace)
    known = await find(workspace, slug)
    if known and known.page not in ("", _id_of(page)):
        cause = f"An earlier page named {slug} is still published, and whoever has its link would get this one"
        raise FabrError(cause, "Unpublish it first.")
    if known and known.server != server:
        raise FabrError(f"The page is published on {known.server}", "Unpublish it there first.")
    pending = known or Publication(server, os.urandom(24).hex())
    _keep(workspace, slug, pending)
    try:
        reply = await _ask(pending, "PUT", {"Authorization": f"Bearer {token}"}, asdict(copy) | {"password": password})
        answer = reply.read_as(dict[str, str | bool])
    except Declined as error:
        if not known:
            credentials.remove(_key_name(workspace, slug))
        fix = f"{error} Check {SERVER} and {TOKEN}."
        raise FabrError("The page was not published", fix, in_app=_why_declined(error)) from None
    except Unknown as error:
        cause, fix = "It is unknown whether the page was published", "Publish it again, or unpublish it."
        raise FabrError(cause, f"{error} {fix}", in_app=f"The share server did not confirm it. {fix}") from None
    url = f"{server}/p/{quote(one_line(str(answer.get('id'))), safe='')}"
    has_password, has_data = bool(answer.get("has_password")), copy.snapshot is not None
    done = Publication(server, pending.key, url, has_password, has_data, _id_of(page))
    _keep(workspace, slug, done)
    return done


async def unpublish(workspace: Workspace, slug: str, forget: bool = False) -> bool:
    """Removes the copy from the server that it was published on. Returns False if it could only be forgotten."""
    if not (known := await find(workspace, slug)):
        raise FabrError(f"{slug} was not published from this machine", "Unpublish it where it was.")
    is_gone = True
    try:
        await _ask(known, "DELETE", {})
    except (Declined, Unknown) as error:
        if not forget:
            fix = f"Try again later. If the share server is gone for good, run `fabr page unpublish {slug} --forget`."
            in_app = "The share server did not confirm its removal. Try again later, under Share."
            raise MayStillBePublished("The copy may still be there", f"{error} {fix}", in_app=in_app) from None
        is_gone = False
    workspace.home.credentials.remove(_key_name(workspace, slug))
    return is_gone


def _id_of(page: Page) -> str:
    return str(page.fields.get("id") or "")


def _why_declined(error: Declined) -> str:
    """Without the server's own words, which are JSON or a proxy's HTML."""
    if not isinstance(error, http.Rejected):
        return "The share server could not be reached. Try again later."
    if error.status == HTTPStatus.UNAUTHORIZED:
        return "The share server refused its token. Set the right one in Settings."
    if error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return "It is too large for the share server. Try it without its data."
    return f"The share server refused it, with the status {error.status}."


def server_and_token(workspace: Workspace) -> tuple[str, str]:
    """Raises FabrError unless all is set up to publish."""
    if not is_switched_on(workspace):
        raise FabrError(f"{SWITCH} switches sharing off", "Unset it to publish.")
    if not (server := workspace.home.credentials.get(SERVER)):
        fix = f"Name one in {SERVER}, or write a file with `fabr page export`."
        raise FabrError("No share server is set", fix, in_app="Without one, you can save the page as a file.")
    if not server.lower().startswith("https://") and urlsplit(server).hostname not in ("127.0.0.1", "localhost", "::1"):
        cause = f"{SERVER} would carry the page and the token in the clear"
        raise FabrError(cause, "Give an address that starts with https://.")
    if not (token := workspace.home.credentials.get(TOKEN)):
        cause = "There is no token for the share server"
        raise FabrError(cause, f"Run `fabr key set {TOKEN}`.")
    return server.rstrip("/"), token


async def _ask(publication: Publication, method: str, headers: dict[str, str], body: object = None) -> http.Response:
    headers |= {"X-Share-Key": publication.key}
    return await http.request(method, f"{publication.server}/api/copy", headers=headers, json=body)


def _keep(workspace: Workspace, slug: str, publication: Publication) -> None:
    workspace.home.credentials.set(_key_name(workspace, slug), json.dumps(asdict(publication)))


def _key_name(workspace: Workspace, slug: str) -> str:
    return f"page:{slug} {workspace.id}"
