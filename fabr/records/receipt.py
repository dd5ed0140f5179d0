"""The sections that Fabr fills from its ledger: Context, Execution and Evaluation."""

import re
from collections.abc import Collection, Mapping, Sequence
from urllib.parse import quote

from fabr.core.changes import Effect, shortened
from fabr.core.grants import Basis, Grant, GrantState
from fabr.core.location import Location
from fabr.core.memory_entry import Said, Statement
from fabr.core.text import bullets, code_span, inert, paragraphs, shorten
from fabr.core.verdicts import CheckResult, Finding

_LISTED_CHANGES = 100
_LISTED_FILES = 20
_LISTED_WORDS = 20
_CHECK_LINES = 3
_BASES = {Basis.HIT: " as a hit of a search", Basis.ADDRESS: " with the plan", Basis.ROUTINE: " for each occurrence"}


def link(location: Location, folder: Location) -> str:
    path = location.seen_from(folder)
    if location.source != folder.source:
        return code_span(path)
    # Only what a link cannot hold is encoded, because the record is read as plain text too.
    target = re.sub(r"[^\w /.,()&+'-]", lambda found: quote(found[0], errors="replace"), path)
    return f"[{code_span(path)}]({f'<{target}>' if re.search('[ ()]', target) else target})"


def context(
    folder: Location,
    rules: Sequence[Location],
    files: Sequence[Location],
    guides: Mapping[str, Location],
    said: Sequence[Statement],
) -> str:
    listed = [link(location, folder) for location in files[:_LISTED_FILES]]
    if len(files) > _LISTED_FILES:
        listed.append(f"and {len(files) - _LISTED_FILES:,} more")
    lines = [f"Rules: {link(location, folder)}" for location in rules]
    lines += [recalled(rule) for rule in said[:_LISTED_WORDS] if rule.kind == Said.REMEMBER]
    lines += [f"Source: @{slug}, with {link(guide, folder)}" for slug, guide in guides.items()]
    lines.append(f"Listed: {', '.join(listed) or 'nothing, because the folder is empty'}")
    lines += [recalled(other) for other in said[:_LISTED_WORDS] if other.kind != Said.REMEMBER]
    if len(said) > _LISTED_WORDS:
        lines.append(f"Recalled: {len(said) - _LISTED_WORDS:,} more, which `fabr show --json` lists")
    return bullets(lines)


def recalled(said: Statement) -> str:
    return f"{'Rule' if said.kind == Said.REMEMBER else 'Recalled'}: {quoted_words(said)}"


def quoted_words(said: Statement) -> str:
    asked = f", on “{shorten(said.question, 100)}”" if said.question else ""
    return inert(f"“{shorten(said.text, 300)}” ({said.day}{asked})")


def execution(
    story: Sequence[str], folder: Location, effects: Sequence[Effect], grants: Sequence[Grant], current: Sequence[str]
) -> str:
    """`story` is what was decided and reported, in order. `current` is what holds now."""
    listed, rest = shortened(effects, _LISTED_CHANGES)
    changed = [_change(effect, folder) for effect in listed] + rest
    return paragraphs(
        bullets(map(inert, story)),
        f"Outside calls:\n\n{bullets(map(_call, grants[-_LISTED_CHANGES:]))}" if grants else "",
        f"Changed files:\n\n{bullets(changed)}" if changed else "",
        *map(inert, current),
    )


def _call(grant: Grant) -> str:
    request, verb = grant.request, "denied" if grant.state is GrantState.DENIED else "granted"
    outcome = {
        GrantState.DENIED: "",
        GrantState.GRANTED: "; not sent",
        GrantState.SENDING: "; sent, with no reply yet",
    }.get(grant.state, f"; {grant.state}")
    why = shorten(grant.reply if grant.state in (GrantState.REFUSED, GrantState.UNKNOWN) else grant.said, 200)
    how = _BASES[grant.basis] if grant.basis and verb == "granted" else ""
    hits = f", and allows up to {grant.most_hits} of its hits" if grant.most_hits and verb == "granted" else ""
    decided = f"{grant.who} {verb} it{how}{outcome}"
    told = f"to {request.destination}: {request.effect}{hits}. {decided}{f' ({why})' if why else ''}."
    return f"{request.tool} {code_span(shorten(request.arguments, 2_000))} {inert(told)}"


def _change(effect: Effect, folder: Location) -> str:
    if effect.kind == "trashed":
        return f"trashed {code_span(effect.location.seen_from(folder))}"
    origin = f"{code_span(effect.origin.seen_from(folder))} → " if effect.origin else ""
    return f"{effect.kind} {origin}{link(effect.location, folder)}"


def evaluation(findings: Sequence[Finding], checks: Sequence[CheckResult]) -> str:
    lines = []
    for number, finding in enumerate(findings, 1):
        lines.append(f"{number}. **{finding.verdict}**: {inert(finding.assertion)}")
        lines.append(f"    - Evidence: {inert(finding.evidence)}")
        for quoted in finding.quotes:
            lines.append(f"    - In {code_span(quoted['path'])}: “{inert(shorten(quoted['text'], 300))}”")
    ran = []
    for check in checks:
        ran.append(f"- Check {code_span(check.command)}: {inert(check.outcome)}")
        last = [line for line in check.output.splitlines() if line.strip()][-_CHECK_LINES:]
        ran += [f"    - {code_span(shorten(line, 200))}" for line in last]
    return paragraphs("\n".join(lines), "\n".join(ran))


def added_lines(current: str, own_lines: Collection[str]) -> str:
    """What a person added to a section: the lines that Fabr never wrote, with the blank lines among them."""
    kept: list[str] = []
    follows_theirs = False
    for line in current.split("\n"):
        if line.strip():
            follows_theirs = line.rstrip() not in own_lines
        if follows_theirs:
            kept.append(line)
    return "\n".join(kept).strip("\n")
