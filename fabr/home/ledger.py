"""The ledger: all that was decided, said, changed and spent."""

from pathlib import Path

from fabr.home.commands import Commands
from fabr.home.conversations import Conversations
from fabr.home.database import Database
from fabr.home.decisions import Decisions
from fabr.home.events import Events
from fabr.home.gates import Gates
from fabr.home.grants import Grants
from fabr.home.journal import Journal
from fabr.home.pages import Pages
from fabr.home.revisions import Revisions
from fabr.home.routines import Routines
from fabr.home.sources import Sources
from fabr.home.spend import Spend
from fabr.home.tasks import Tasks
from fabr.home.workspaces import Workspaces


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
