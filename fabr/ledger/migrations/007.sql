-- The text that an agent wrote in a todo. The id alone is the key, so that the mark holds in a copy of the workspace.
CREATE TABLE added_todos (
    id TEXT PRIMARY KEY,
    added_by TEXT NOT NULL,
    text TEXT NOT NULL
);

-- The source that a move leads to, if that is not the one that it starts in.
ALTER TABLE journal ADD COLUMN destination_source TEXT;
