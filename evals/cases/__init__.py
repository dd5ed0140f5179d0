"""The tasks, by kind. A model wrote them and their checkers."""

from evals.case import CASES
from evals.cases import coding, figures, judgement, notes, pages, sorting

__all__ = ["CASES", "coding", "figures", "judgement", "notes", "pages", "sorting"]
