"""Runs npm in this folder, with Node from conda-forge if the machine's is missing or old: `python npm.py run build`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_OWN_NODE = _HERE / ".node" / "env"
_OLDEST = {20: 19, 22: 13}  # The minor version that Vite and ESLint need, where not any will do.


def has_node() -> bool:
    if not (shutil.which("node") and shutil.which("npm")):
        return False
    version = subprocess.run(["node", "--version"], capture_output=True, text=True, check=True).stdout
    major, minor = map(int, version.lstrip("v").split(".")[:2])
    return major >= 24 or (major in _OLDEST and minor >= _OLDEST[major])


def main() -> int:
    if not has_node():
        if not (finished := _OWN_NODE / ".installed").exists():
            print("Installing Node from conda-forge, to build the web app.", file=sys.stderr)
            installer = _HERE.parent / "fabr" / "home" / "conda.py"
            subprocess.run([sys.executable, "-P", installer, "nodejs 24.*", _OWN_NODE], check=True)
            finished.touch()
        os.environ["PATH"] = f"{_OWN_NODE / 'bin'}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(["npm", "--loglevel=error", *sys.argv[1:]], cwd=_HERE, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
