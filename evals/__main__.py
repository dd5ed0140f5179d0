"""Runs the evals against the Messages API that the environment names. It spends real money on a paid one."""

import argparse
import asyncio
import json
import os
import re
import tempfile
from dataclasses import asdict
from pathlib import Path

from evals.cases import CASES
from evals.running import Result, run
from fabr.home.home import Home
from fabr.llm.variables import MODEL_KEYS

_SETTINGS = re.compile("ANTHROPIC_|OPENAI_|FABR_(MODEL|EVALUATOR|EFFORT|CONTEXT|REPLY|INPUT|OUTPUT|TASK|BROWSER)")
_BASICS = ("PATH", "HOME", "LANG", "TMPDIR", "XDG_CACHE_HOME", "SSL_CERT_FILE", "PYTHONPATH")


def keep_only_the_model() -> None:
    """Clears the environment of other services' keys, because the evals grant every call."""
    credentials = Home.default().credentials
    stored = {name: credentials.stored(name) or "" for name in MODEL_KEYS} | credentials.from_settings()
    in_use = stored | {name: value for name, value in os.environ.items() if value}
    os.environ.clear()
    for name, value in in_use.items():
        if name in _BASICS or _SETTINGS.match(name) or "proxy" in name.lower():
            os.environ[name] = value
    os.environ.update(FABR_NOTIFY="off", PYTHON_KEYRING_BACKEND="keyring.backends.null.Keyring")


def summary(results: list[Result]) -> str:
    def total(field: str) -> float:
        return float(sum(getattr(result, field) for result in results))

    return (
        f'{total("passed"):.0f} of {len(results)} passed, {total("false_done"):.0f} false "done", '
        f"{total('needless_questions'):.0f} needless questions, {total('turns'):.0f} turns, "
        f"{total('tokens'):,.0f} tokens, ${total('usd'):.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m evals", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TASK", help=f"Only these, of: {', '.join(CASES)}.")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="Keep each task's files, ledger and result there.")
    options, results = parser.parse_args(), []
    if unknown := set(options.names) - CASES.keys():
        parser.error(f"there is no task named {min(unknown)}")
    keep_only_the_model()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.names or CASES:
            folder = (options.keep or Path(scratch)).absolute() / name
            folder.mkdir(parents=True)
            result = asyncio.run(run(CASES[name], folder / "workspace", Home(folder / "home")))
            results.append(result)
            (folder / "result.json").write_text(json.dumps(asdict(result)))
            verdict = "pass" if result.passed else "FALSE DONE" if result.false_done else "fail"
            print(f"{name:24} {verdict:10} {result.status:15} {result.turns:3} turns  {result.fault}", flush=True)
    print(summary(results))


if __name__ == "__main__":
    main()
