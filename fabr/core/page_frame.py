"""The guards that keep a page off the network, and a page as one document that needs no app around it."""

import html
import json
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from dataclasses import dataclass
from typing import Any, Literal

PROTOCOL = "craft-pages/v1"

_INLINE_ONLY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; font-src data:; "
    "media-src data: blob:; form-action 'none'"
)
_POLICY = f"{_INLINE_ONLY}; base-uri 'none'"
_COPY_POLICY = f"{_INLINE_ONLY}; base-uri about:"
# A frame from `srcdoc` resolves `#section` against the viewer's address, and may not go there. With this base, the link
# stays in the document. A link to the web could only replace the page with an error, so it takes no clicks.
_OWN_LINKS = '<base href="about:srcdoc"><style>a[href^="http" i] { pointer-events: none }</style>'
# A frame from `srcdoc` takes on this document's policy, whose `default-src` also keeps it from going elsewhere.
_VIEWER = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="{description}">
<title>{title}</title>
<style>
html, body {{ height: 100%; margin: 0 }}
body {{ display: flex; flex-direction: column }}
iframe {{ flex: 1; width: 100%; min-height: 0; border: 0 }}
p {{ margin: 0; padding: 0.6em 1em; font: 14px system-ui, sans-serif; color: #fff; background: #333 }}
</style>
<script>
const init = JSON.parse({init});
addEventListener("message", ({{source, data}}) => {{
  if (source !== frames[0] || data?.protocol !== init.protocol) return;
  const result = {{requestId: data.requestId, ok: false, error: "This is a view-only copy.", durationMs: 0}};
  if (data.type === "ready") source.postMessage(init, "*");
  if (data.type === "save" || data.type === "action") document.querySelector("p").hidden = false;
  if (data.type === "action") source.postMessage({{...init, type: "action-result", payload: {{result}}}}, "*");
}});
</script>
<iframe title="{title}" sandbox="{sandbox}" srcdoc="{page}"></iframe>
<p role="status" hidden>This is a view-only copy. It saves nothing and runs no actions.</p>
</html>
"""
_NOTICE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>A shared page</title>
<style>
main, form {{ display: grid; gap: 12px }} main {{ max-width: 20em; margin: 25vh auto; font: 16px/1.5 system-ui }}
h1 {{ font-size: 1.1em }} input, button {{ padding: 8px; font: inherit }}
</style>
<main><h1>{words}</h1>{form}</main>
</html>
"""
# A file has no header to close WebRTC with, and most browsers ignore that header. So a copy takes WebRTC away from
# the page, and removes any frame that the page makes, because a frame would have WebRTC afresh.
_WITHOUT_WEBRTC = (
    "delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection;"
    "const watch = (root) => {"
    " const sweep = () => root.querySelectorAll('iframe, frame').forEach((frame) => frame.remove());"
    " new MutationObserver(sweep).observe(root, {childList: true, subtree: true}); return root };"
    "const attach = Element.prototype.attachShadow;"
    "Element.prototype.attachShadow = function (options) { return watch(attach.call(this, options)) };"
    "watch(document)"
)
# The app must know which data a page had when it saved. Messages keep their order, so a receipt for each tells it that.
_RECEIPTS = (
    "const app = parent; addEventListener('message', ({source, data}) => {"
    " if (source === app && data?.number)"
    " app.postMessage({protocol: 'fabr/receipt', number: data.number}, '*') }, true)"
)
_DOCTYPE = re.compile(r"\ufeff?((\s|<!--.*?-->|<\?[^>]*>)*+<!doctype[^>]*>)?", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Copy:
    """All of a page that ever leaves the machine."""

    title: str
    description: str
    kind: Literal["static", "interactive", "live"]
    html: str
    snapshot: dict[str, Any] | None

    @property
    def document(self) -> str:
        empty = {"version": 1, "generatedAt": 0, "kv": {}, "series": {}}
        init = json.dumps(json.dumps(init_message("copy", self.kind, self.snapshot or empty))).replace("<", "\\u003c")
        page = _with_first_script(self.kind, _beginning_with(_OWN_LINKS, self.html), _WITHOUT_WEBRTC)
        texts = {"title": self.title, "description": self.description, "page": page}
        escaped = {name: html.escape(text) for name, text in texts.items()}
        return _VIEWER.format(policy=_COPY_POLICY, sandbox=sandbox(self.kind), init=init, **escaped)


def notice(words: str, form: str = "") -> str:
    """A short page that is shown in place of a copy. Both arguments are HTML."""
    return _NOTICE.format(words=words, form=form)


def with_receipts(kind: str, page: bytes) -> bytes:
    """A page's HTML as the app's frame gets it."""
    if page.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # A browser reads it as UTF-16, which a line of UTF-8 would undo.
        return page
    return _with_first_script(kind, page.decode(errors="surrogateescape"), _RECEIPTS).encode(errors="surrogateescape")


def _with_first_script(kind: str, page: str, code: str) -> str:
    """The page's HTML with one line of code that runs before its own. Its elements and line numbers stay the same."""
    if kind == "static":
        return page
    return _beginning_with(f"<script>{{document.currentScript.remove(); {code}}}</script>", page)


def _beginning_with(markup: str, page: str) -> str:
    doctype = _DOCTYPE.match(page)
    assert doctype
    return f"{doctype[0]}{markup}{page[doctype.end() :]}"


def sandbox(kind: str) -> str:
    """A form's `submit` event needs `allow-forms`. The policy still lets no form go anywhere."""
    return "" if kind == "static" else "allow-scripts allow-forms"


def headers(kind: str, framed_by: str = "'none'", is_copy: bool = False) -> dict[str, str]:
    policy = _COPY_POLICY if is_copy else _POLICY
    return {
        "Content-Security-Policy": f"{policy}; frame-ancestors {framed_by}; sandbox {sandbox(kind)}".strip(),
        "Connection-Allowlist": "();webrtc=block",
        "Referrer-Policy": "no-referrer",
        "X-DNS-Prefetch-Control": "off",
    }


def init_message(slug: str, kind: str, snapshot: dict[str, Any]) -> dict[str, Any]:
    """The first message to a page that can only be viewed."""
    payload = {"page": {"slug": slug, "kind": kind}, "nonce": "view-only", "snapshot": snapshot, "grants": []}
    return {"protocol": PROTOCOL, "type": "init", "payload": payload}
