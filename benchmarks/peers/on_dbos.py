"""The tool loop as a DBOS workflow on SQLite, with a step for the model and one for each call."""

import work
from dbos import DBOS

DBOS(config={"name": "peer", "system_database_url": "sqlite:///dbos.sqlite", "log_level": "ERROR"})
ask, write = DBOS.step()(work.ask), DBOS.step()(work.write)


@DBOS.workflow()
def converse() -> None:
    messages = list(work.OPENING)
    while (calls := ask(messages))[0]["name"] != "finish":
        messages += [{"role": "assistant", "content": calls}, {"role": "user", "content": list(map(write, calls))}]


DBOS.launch()
converse()
DBOS.destroy()
