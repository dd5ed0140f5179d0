"""Compiles the frontend into the package whenever a wheel is built, an editable one too."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontendHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = [sys.executable, str(Path(self.root, "frontend", "npm.py"))]
        subprocess.run([*npm, "ci", *([] if version == "editable" else ["--omit=dev"])], check=True)
        subprocess.run([*npm, "run", "build"], check=True)
