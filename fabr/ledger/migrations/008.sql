-- The checkbox that a todo was made from. The todo may never have been run, so `tasks` need not have it.
CREATE TABLE handed_checkboxes (
    workspace TEXT NOT NULL,
    todo TEXT NOT NULL,
    path TEXT NOT NULL,
    words TEXT NOT NULL,
    place TEXT NOT NULL,
    gist TEXT,
    had_twin INTEGER NOT NULL,
    was_unique INTEGER NOT NULL,
    settled_in INTEGER,
    PRIMARY KEY (workspace, todo)
);
