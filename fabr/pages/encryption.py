"""An exported page that only its password opens. The file decrypts itself with the browser's WebCrypto."""

import json
import os
import unicodedata
from base64 import b64encode

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.pbkdf2 import PBKDF2HMAC

from fabr.core import page_frame

_ITERATIONS = 600_000
_UNLOCK = """<form><input type="password" aria-label="Password" required autofocus><button>Open</button></form>
<p role="alert"></p>
<script>
document.querySelector("form").onsubmit = async (event) => {
  event.preventDefault();
  const sealed = SEALED;
  const bytes = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const tell = (words) => (document.querySelector("p").textContent = words);
  if (!crypto.subtle) return tell("This browser cannot decrypt it here. Save the file, and open it from your disk.");
  const password = new TextEncoder().encode(document.querySelector("input").value.normalize("NFC"));
  const key = await crypto.subtle.deriveKey(
    {name: "PBKDF2", hash: "SHA-256", salt: bytes(sealed.salt), iterations: sealed.iterations},
    await crypto.subtle.importKey("raw", password, "PBKDF2", false, ["deriveKey"]),
    {name: "AES-GCM", length: 256}, false, ["decrypt"]);
  let plain;
  try {
    plain = await crypto.subtle.decrypt({name: "AES-GCM", iv: bytes(sealed.nonce)}, key, bytes(sealed.data));
  } catch {
    return tell("That is not its password, or the file is damaged.");
  }
  document.open();
  document.write(new TextDecoder().decode(plain));
  document.close();
};
</script>"""


def encrypted(document: str, password: str) -> str:
    """Encrypts all of the page, even its name. It is slow, so call it in a thread."""
    salt, nonce = os.urandom(16), os.urandom(12)
    # Keyboards differ in whether an accent is a character of its own.
    key = PBKDF2HMAC(SHA256(), 32, salt, _ITERATIONS).derive(unicodedata.normalize("NFC", password).encode())
    data = AESGCM(key).encrypt(nonce, document.encode(errors="replace"), None)
    parts = {name: b64encode(part).decode() for name, part in (("salt", salt), ("nonce", nonce), ("data", data))}
    form = _UNLOCK.replace("SEALED", json.dumps(parts | {"iterations": _ITERATIONS}))
    return page_frame.notice("This page needs its password.", form)
