"""All that must be masked on this machine."""

import os

from fabr.connectors.settings import SETTINGS
from fabr.core.mask import Mask
from fabr.home.credentials import UNMASKED
from fabr.home.home import Home
from fabr.llm.variables import MODEL_KEYS

_SHORTEST_KEY = 8  # One that is shorter is a dummy, and masking it would garble ordinary words.
_OWN_KEYS = (*MODEL_KEYS, "TELEGRAM_BOT_TOKEN", "FABR_SHARE_TOKEN")


def key_names() -> list[str]:
    """The names of the keys and settings that `fabr key set` can store."""
    return [*_OWN_KEYS, *(setting.name for setting in SETTINGS)]


def mask_of(home: Home) -> Mask:
    credentials = home.credentials
    named = [setting.name for setting in SETTINGS if setting.secret]
    plain = {setting.name for setting in SETTINGS if not setting.secret}
    in_use = map(credentials.get, [*_OWN_KEYS, *named, *(name for name in os.environ if name.startswith("FABR_KEY_"))])
    masked = [name for name in credentials.places() if name not in plain and not name.endswith(UNMASKED)]
    stored = map(credentials.stored, masked)
    keys = {key: "[a key]" for key in (*in_use, *stored) if key and len(key) >= _SHORTEST_KEY}
    former = {value: f"[former bank value: {name}]" for value, name in home.bank.former_values().items()}
    return Mask(keys | former | {value: f"[bank value: {name}]" for name, value in home.bank.values().items()})
