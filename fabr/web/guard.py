"""What every request must pass before the app sees it, and what every response carries."""

import re
from dataclasses import dataclass, field

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fabr.client import engine_control
from fabr.core import limits, wording
from fabr.core.loopback import is_this_machine
from fabr.core.text import size
from fabr.home import web_sessions
from fabr.home.home import Home
from fabr.web.common import Frames
from fabr.web.refusals import refusal
from fabr.web.sites import Sites

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; media-src blob:; frame-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}
_WORKSPACE = re.compile(r"/w/(\w+)(/.*)?", re.ASCII)
_ASSET = re.compile(r"/assets/[\w.-]+")
_ICON = re.compile(r"/icons/\w+\.png")
_FRAME = re.compile(r"/frame/[\w-]+")  # The address works once, and stands in for the token.
_WITHOUT_TOKEN = ("/", "/manifest.webmanifest", "/api/login")  # These and the assets hold nothing of the person's.


@dataclass(frozen=True)
class Guard:
    """The token is not a cookie, because a browser would send a cookie to every other port on this machine too."""

    app: ASGIApp
    sites: Sites
    frames: Frames = field(default_factory=Frames)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                lasts = message["status"] == 200 and _ASSET.fullmatch(scope["path"])
                caching = {"Cache-Control": "max-age=31536000, immutable" if lasts else "no-store"}
                headers = MutableHeaders(scope=message)
                for name, value in (_HEADERS | caching).items():
                    headers.setdefault(name, value)  # A page's frame has a policy of its own.
            await send(message)

        headers = Headers(scope=scope)
        if named := _WORKSPACE.fullmatch(scope["path"]):
            workspace_id, path = named[1], named[2] or "/"
        else:
            workspace_id, path = web_sessions.workspace_of(_token(headers)), scope["path"]
        if refused := self._refusal(path, headers):
            await refused(scope, receive, send_with_headers)
            return
        engine_control.act_from_background()
        given = {"path": path, "workspace_id": workspace_id, "sites": self.sites, "frames": self.frames}
        with wording.for_the_app():
            await self.app({**scope, **given}, receive, send_with_headers)
        if scope["method"] != "GET":
            self.sites.hurry(workspace_id)

    def _refusal(self, path: str, headers: Headers) -> Response | None:
        host = headers.get("host", "")
        most = limits.MEDIA_BYTES if path.endswith("/attachment") else limits.REQUEST_BYTES
        if not is_this_machine(host):
            return refusal(403, "The request names a host that is not this machine", "Use the link from `fabr open`.")
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return refusal(403, "The request comes from another site", "Use the link from `fabr open`.")
        is_public = path in _WITHOUT_TOKEN or any(public.fullmatch(path) for public in (_ASSET, _ICON, _FRAME))
        if not is_public and not is_logged_in(self.sites.home, headers):
            return refusal(401, "This browser is not logged in", "Run `fabr open` in the workspace.")
        if "transfer-encoding" in headers:
            return refusal(411, "The request does not state its length", "Send a Content-Length.")
        if int(headers.get("content-length", 0)) > most:
            return refusal(413, f"The request is over {size(most)}", "Put the file in the folder yourself.")
        return None


def is_logged_in(home: Home, headers: Headers) -> bool:
    return web_sessions.Logins(home).admits(_token(headers))


def _token(headers: Headers) -> str:
    return headers.get("authorization", "").removeprefix("Bearer ")
