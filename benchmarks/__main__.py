"""Runs every benchmark, each in a process of its own: `python -m benchmarks`."""

import subprocess
import sys

NAMES = (
    "turn",
    "commands",
    "scale",
    "idle",
    "workspaces",
    "recovery",
    "recall",
    "snapshot",
    "web",
    "notes",
    "search",
    "tables",
    "silent_host",
    "big_folder",
    "for_each",
    "small_home",
)


def passes(name: str) -> bool:
    print(f"\n{name}", flush=True)
    return not subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode


if __name__ == "__main__":
    missed = [name for name in NAMES if not passes(name)]
    sys.exit(f"\nA target is missed in: {', '.join(missed)}" if missed else 0)
