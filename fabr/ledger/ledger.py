"""The ledger: all that was decided, said, changed and spent."""

from pathlib import Path

from fabr.ledger.commands import Commands
from fabr.ledger.conversations import Conversations
from fabr.ledger.database import Database
from fabr.ledger.decisions import Decisions
from fabr.ledger.events import Events
from fabr.ledger.gates import Gates
from fabr.ledger.grants import Grants
from fabr.ledger.journal import Journal
from fabr.ledger.pages import Pages
from fabr.ledger.revisions import Revisions
from fabr.ledger.routines import Routines
from fabr.ledger.sources import Sources
from fabr.ledger.spend import Spend
from fabr.ledger.tasks import Tasks
from fabr.ledger.workspaces import Workspaces


class Ledger:
    def __init__(self, path: Path) -> None:
        database = Database(path)
        self.transaction = database.transaction
        self.stamp = database.stamp
        self.workspaces = Workspaces(database)
        self.tasks = Tasks(database)
        self.commands = Commands(self.tasks)
        self.events = Events(database)
        self.gates = Gates(database)
        self.decisions = Decisions(database)
        self.conversations = Conversations(database)
        self.journal = Journal(database)
        self.spend = Spend(database)
        self.revisions = Revisions(database)
        self.sources = Sources(database)
        self.routines = Routines(database)
        self.grants = Grants(database)
        self.pages = Pages(database)
