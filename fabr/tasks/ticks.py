"""The boxes of a record's assertions. A tick says that the assertion passed its check of the files as they are."""

from fabr.core.protocol import Step
from fabr.core.verdicts import Verdict
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks.task import Task


def cleared(record: Record) -> Record:
    return record.with_section(Section.DEFINITION, record.definition.ticking([]).text)


def updated(task: Task, record: Record) -> Record:
    """The boxes are the person's until there are verdicts, and so is that of an assertion that was not settled."""
    findings, definition = task.findings, record.definition
    if not findings:
        return record
    if task.state.checkpoint.step is not Step.CLOSE or task.undone:
        return cleared(record)
    passed = [finding.assertion for finding in findings if finding.verdict == Verdict.PASS]
    unsettled = [finding.assertion for finding in findings if finding.verdict == Verdict.UNKNOWN]
    text, own = definition.ticking(passed, leaving=unsettled).text, task.lines.of(Section.DEFINITION)
    if text != definition.text:  # A line of Fabr's stays its own with a tick.
        pairs = zip(definition.text.split("\n"), text.split("\n"), strict=True)
        task.lines.claim(Section.DEFINITION, "\n".join(new for old, new in pairs if old in own))
    return record.with_section(Section.DEFINITION, text)
