"""A path of this machine, as people paste it."""

import re

from fabr.core.errors import FabrError


def typed_path(text: str) -> str:
    """Without the quotes that a file manager's "Copy as path" puts around it."""
    if quoted := re.fullmatch(r"""\s*(["'])(.+)\1\s*""", text):
        text = quoted[2]
    if windows := re.fullmatch(r"([A-Za-z](?=:\\)|[A-Z](?=:/)):(.*)", text):
        in_wsl = f"/mnt/{windows[1].lower()}" + windows[2].replace("\\", "/")
        raise FabrError(f"{text} is a Windows path", f"Under WSL, give {in_wsl}.")
    return text
