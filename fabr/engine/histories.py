"""Removing tasks from Temporal: their workflows and children, and a routine's Schedule with all that it started."""

import asyncio
import re
import shutil
import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from fabr.core.errors import FabrError
from fabr.core.protocol import TaskRef
from fabr.engine import engine, server
from fabr.home.home import Home
from fabr.ledger.database import compact
from fabr.system.locks import locked


async def erase(home: Home, refs: Collection[TaskRef], say: engine.Say) -> None:
    """The home may have used the embedded server before an outside one, so both are cleared."""
    await _erase_embedded(home, refs, say)
    await delete_outside(home, refs)


async def delete_outside(home: Home, refs: Collection[TaskRef]) -> None:
    """Asks an outside server to delete them, which it does in its own time."""
    if not home.settings.temporal_address:
        return
    from temporalio.service import RPCError  # Importing Temporal takes a second.

    from fabr.engine import old_histories, schedules

    endpoint = engine.endpoint(home)
    assert endpoint
    connection = await engine.connect(endpoint)
    try:
        for ref in refs:
            await schedules.delete(connection, name := schedules.schedule_id(ref))
            await old_histories.delete_run(connection, ref.key)  # The list may not have the latest run yet.
            for query in (
                f"WorkflowId STARTS_WITH '{ref.key}' OR WorkflowId STARTS_WITH '{name}'",
                f"WorkflowId = 'temporal-sys-scheduler:{name}' AND TemporalNamespaceDivision = 'TemporalScheduler'",
            ):
                for run in [run async for run in connection.client.list_workflows(query)]:
                    await old_histories.delete_run(connection, run.id, run.run_id)
    except RPCError as error:
        cause = f"Temporal at {endpoint.address} did not delete a workflow ({error.message})"
        raise FabrError(cause, "Run the command again.") from None


def remove_databases(home: Home, keep: Path | None = None) -> None:
    """Those that were set aside too. The server must not be using any of them."""
    for aside in home.folder("engine").glob("broken-*"):
        shutil.rmtree(aside)
    for part in home.folder("engine").glob("temporal-*.sqlite*"):
        if not (keep and part.name.startswith(keep.name)):
            part.unlink()


async def stop_server(home: Home) -> bool:
    """False if it was not running. The caller holds the engine's lock, so that nothing starts it again."""
    if not (process := server.running(home)):
        return False
    if not process.is_ours:
        raise FabrError("This home's Temporal server runs in another container", "Run the command there.")
    await server.stop(process)
    return True


async def _erase_embedded(home: Home, refs: Collection[TaskRef], say: engine.Say) -> None:
    """The server deletes only after a while, and leaves the bytes in its file. So it stops for a moment."""
    database, was_running = server.database_of(home), False
    try:
        async with locked(home.folder("engine") / "lock"):
            remove_databases(home, keep=database)
            if database.exists():
                was_running = await stop_server(home)
                await asyncio.to_thread(_delete_rows, database, refs)
    except sqlite3.DatabaseError as error:
        fix = "Free some disk space, or run `fabr down` and delete that file. Then run the command again."
        raise FabrError(f"{database} could not be cleared ({error})", fix) from None
    finally:
        if was_running:
            await engine.start(home, None, say, renew=False)


def _delete_rows(database: Path, refs: Collection[TaskRef]) -> None:
    """It relies on the tables of the pinned version. What is left in the server's queues has only ids, and lapses."""
    names = {f"{ref.task}-{ref.workspace}".encode() for ref in refs}
    workspaces = "|".join({re.escape(ref.workspace) for ref in refs})
    in_workflow_id = re.compile(rf"(?:task|routine)-([\w.-]+?-(?:{workspaces}))".encode())

    def is_erased(value: bytes) -> bool:
        return not names.isdisjoint(in_workflow_id.findall(value))

    with closing(sqlite3.connect(database)) as connection:
        connection.create_function("is_erased", 1, is_erased)
        with connection:
            columns = """SELECT tables.name, columns.name FROM sqlite_master AS tables
                         JOIN pragma_table_info(tables.name) AS columns
                         WHERE tables.type = 'table' AND columns.name IN ('workflow_id', 'business_id')"""
            for table, column in connection.execute(columns).fetchall():
                connection.execute(f"DELETE FROM {table} WHERE is_erased(CAST({column} AS BLOB))")
            trees = "FROM history_tree WHERE is_erased(data)"
            connection.execute(f"DELETE FROM history_node WHERE tree_id IN (SELECT tree_id {trees})")
            connection.execute(f"DELETE {trees}")
        compact(connection)
