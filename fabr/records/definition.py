"""The Definition section: the goal, the assertions, and the questions with their answers."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fabr.core.text import inert, paragraphs, plain
from fabr.records import labels
from fabr.records.sections import prose_lines

_ASSERTION = re.compile(r"\s*(?:(?:[-*+]|\d+[.)]) +)\[[ xX]?\] +(\S.*)|(?:[-*+]|\d+[.)]) +(?!\[[ xX]?\])(\S.*)")

_BOX = re.compile(r"^(\s*\S+ +)\[[ xX]?\]")


class Question(NamedTuple):
    text: str
    answer: str
    line: int  # Of its `Answer:`, or of the question itself if that line was deleted.


@dataclass(frozen=True)
class Definition:
    text: str

    @property
    def goal(self) -> str:
        found = labels.find(self.text, "Goal")
        return plain(found[1]) if found else ""

    @property
    def assertions(self) -> list[str]:
        return list(self._parts[0].values())

    @property
    def questions(self) -> list[Question]:
        return self._parts[1]

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if not question.answer]

    @property
    def without_assertions(self) -> str:
        return "\n".join(line for number, line in enumerate(self.text.split("\n")) if number not in self._parts[0])

    @property
    def without_questions(self) -> str:
        """Without their answers too."""
        answers = {line for question in self.questions for line in question.answer.split("\n")}
        rest = (line for line in self.text.split("\n") if labels.split(line)[0] not in ("question", "answer"))
        return "\n".join(line for line in rest if line.strip() not in answers)

    def asked_by(self, message: str) -> list[Question]:
        """The questions that a gate waits for: the one in its message, or all of them if it has no message."""
        return [question for question in self.questions if question.text == message][-1:] if message else self.questions

    def revised(self, goal: str, assertions: Sequence[str], own_lines: Collection[str]) -> "Definition":
        """Replaces the goal and assertions that Fabr wrote. Those that the person wrote stay, and win."""
        lines = self.text.split("\n")
        goal_line = labels.find(self.text, "Goal")
        stated = {*self._parts[0], *([goal_line[0]] if goal_line else [])}
        replaced = {number for number in stated if lines[number] in own_lines}
        theirs = {text for number, text in self._parts[0].items() if number not in replaced}
        their_goal = lines[goal_line[0]] if goal_line and goal_line[0] not in replaced else ""
        fresh = [line for line in checklist(assertions) if plain(line[6:]) not in theirs]
        rest = [
            line for number, line in enumerate(lines) if (number not in replaced and line != their_goal) or not line
        ]
        return Definition(paragraphs(their_goal or goal_statement(goal), "\n".join(fresh), "\n".join(rest).strip("\n")))

    def asserting(self, assertions: Sequence[str]) -> "Definition":
        """With these assertions in place of all that it has."""
        first, lines = min(self._parts[0], default=0), self.without_assertions.split("\n")
        lines[first:first] = dict.fromkeys(checklist(assertions))
        return Definition("\n".join(lines))

    def ticking(self, passed: Collection[str], leaving: Collection[str] = ()) -> "Definition":
        """Ticks the boxes of the `passed` assertions and clears the others, unless that would change its meaning."""
        lines = self.text.split("\n")
        for number, assertion in self._parts[0].items():
            if assertion not in leaving:
                lines[number] = _BOX.sub(r"\1[x]" if assertion in passed else r"\1[ ]", lines[number])
        ticked = Definition("\n".join(lines))
        return ticked if ticked._parts == self._parts else self

    def asking(self, questions: Sequence[str]) -> "Definition":
        """Adds each question, unless it is there already and has no answer."""
        pending = {inert(question.text) for question in self.open_questions}
        new = [line for line in dict.fromkeys(map(inert, questions)) if line not in pending]
        return Definition(paragraphs(self.text, *(f"Question: {line}\nAnswer:" for line in new)))

    def answered(self, question: Question, answer: str) -> "Definition":
        lines = self.text.split("\n")
        has_answer_line = labels.split(lines[question.line])[0] == "answer"
        start = question.line if has_answer_line else question.line + 1
        lines[start : question.line + 1] = [f"Answer: {inert(answer)}"]
        return Definition("\n".join(lines))

    @cached_property
    def _parts(self) -> tuple[dict[int, str], list[Question]]:
        assertions: dict[int, str] = {}
        questions: list[Question] = []
        answering = False  # An answer may start below its label, and runs to the next blank line.
        for number, line in prose_lines(self.text):
            label, value = labels.split(line)
            if label == "question":
                questions.append(Question(plain(value), "", number))
                answering = False
            elif label == "answer" and questions:
                questions[-1] = Question(questions[-1].text, plain(value), number)
                answering = True
            elif not line.strip() or line.startswith("#"):
                answering = answering and not line.strip() and not questions[-1].answer
            elif answering and "[ ]" not in line[:8]:
                last = questions[-1]
                questions[-1] = Question(last.text, f"{last.answer}\n{line.strip()}".strip(), last.line)
            elif label != "goal" and (found := _ASSERTION.fullmatch(line)):
                assertions[number] = plain((found[1] or found[2]).strip())
        return assertions, questions


def goal_statement(goal: str) -> str:
    return f"Goal: {inert(goal)}"


def unticked(text: str) -> str:
    return re.sub(r"\[[xX]\](?= )", "[ ]", text)


def checklist(assertions: Sequence[str]) -> list[str]:
    return [f"- [ ] {inert(assertion)}" for assertion in assertions]
