"""The guards that keep a page off the network, and a page as one document that needs no app around it."""

import html
import json
from dataclasses import dataclass
from typing import Any, Literal

PROTOCOL = "craft-pages/v1"

_INLINE_ONLY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; font-src data:; "
    "media-src data: blob:; form-action 'none'; base-uri 'none'"
)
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
        texts = {"title": self.title, "description": self.description, "page": self.html}
        escaped = {name: html.escape(text) for name, text in texts.items()}
        return _VIEWER.format(policy=_INLINE_ONLY, sandbox=sandbox(self.kind), init=init, **escaped)


def sandbox(kind: str) -> str:
    """A form's `submit` event needs `allow-forms`. The policy still lets no form go anywhere."""
    return "" if kind == "static" else "allow-scripts allow-forms"


def headers(kind: str, framed_by: str = "'none'") -> dict[str, str]:
    return {
        "Content-Security-Policy": f"{_INLINE_ONLY}; frame-ancestors {framed_by}; sandbox {sandbox(kind)}".strip(),
        "Connection-Allowlist": "();webrtc=block",
        "Referrer-Policy": "no-referrer",
        "X-DNS-Prefetch-Control": "off",
    }


def init_message(slug: str, kind: str, snapshot: dict[str, Any]) -> dict[str, Any]:
    """For where a page is only looked at."""
    payload = {"page": {"slug": slug, "kind": kind}, "nonce": "view-only", "snapshot": snapshot, "grants": []}
    return {"protocol": PROTOCOL, "type": "init", "payload": payload}
