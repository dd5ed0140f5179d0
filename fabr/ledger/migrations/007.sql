-- The text that an agent wrote in a todo. The id alone is the key, so that the mark holds in a copy of the workspace.
CREATE TABLE added_todos (
    id TEXT PRIMARY KEY,
    added_by TEXT NOT NULL,
    text TEXT NOT NULL
);

-- The source that a move leads to, if that is not the one that it starts in.
ALTER TABLE journal ADD COLUMN destination_source TEXT;

-- One call of `for_each`, which `conversation`, `turn` and `position` name. `estimate` is its cost as first guessed.
CREATE TABLE big_jobs (
    id INTEGER PRIMARY KEY,
    task TEXT NOT NULL REFERENCES tasks,
    epoch INTEGER NOT NULL,
    conversation TEXT NOT NULL,
    turn INTEGER NOT NULL,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    instruction TEXT NOT NULL,
    fields TEXT NOT NULL,
    remarks TEXT NOT NULL,
    files INTEGER NOT NULL,
    estimate REAL NOT NULL,
    at REAL NOT NULL,
    UNIQUE (task, conversation, turn, position)
);

-- One file of a job. `weight` is its share of the cost, and `work` is how far its reading has come.
CREATE TABLE big_job_rows (
    job INTEGER NOT NULL REFERENCES big_jobs,
    number INTEGER NOT NULL,
    path TEXT NOT NULL,
    weight INTEGER NOT NULL,
    state TEXT NOT NULL,
    answer TEXT NOT NULL DEFAULT '""',
    error TEXT NOT NULL DEFAULT '',
    digest TEXT NOT NULL DEFAULT '',
    work TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (job, number)
);
CREATE INDEX big_job_rows_by_state ON big_job_rows (job, state, number, weight);
CREATE INDEX big_job_rows_by_path ON big_job_rows (path);

-- A job's calls run side by side, so each says whose it is.
ALTER TABLE spend ADD COLUMN job INTEGER;
ALTER TABLE spend ADD COLUMN lane INTEGER;
CREATE INDEX spend_by_job ON spend (job, settled, usd) WHERE job IS NOT NULL;

-- A call that a wider grant covers has no `gate`, but a `basis`, and for a hit the `search` that found it.
-- `reading` is what code knows of a call that only reads, and `hits` what a search found, both as JSON.
ALTER TABLE grants RENAME TO old_grants;
CREATE TABLE grants (
    seq INTEGER PRIMARY KEY,
    task TEXT NOT NULL REFERENCES tasks,
    epoch INTEGER NOT NULL,
    call TEXT NOT NULL,
    digest TEXT NOT NULL,
    gate TEXT REFERENCES gates,
    tool TEXT NOT NULL,
    destination TEXT NOT NULL,
    effect TEXT NOT NULL,
    arguments TEXT NOT NULL,
    state TEXT NOT NULL,
    who TEXT NOT NULL DEFAULT '',
    said TEXT NOT NULL DEFAULT '',
    sent_at REAL,
    reply TEXT NOT NULL DEFAULT '',
    file TEXT,
    reading TEXT,
    hits TEXT NOT NULL DEFAULT '[]',
    basis TEXT,
    search INTEGER,
    UNIQUE (call, digest)
);
INSERT INTO grants SELECT *, NULL, '[]', NULL, NULL FROM old_grants;
DROP TABLE old_grants;
CREATE INDEX grants_by_task ON grants (task);
CREATE INDEX grants_by_gate ON grants (gate);

-- The reading calls that each occurrence of a routine may make once. They end with its standing approval.
CREATE TABLE standing_calls (
    task TEXT NOT NULL REFERENCES standings ON DELETE CASCADE,
    id TEXT NOT NULL,
    request TEXT NOT NULL,
    most_hits INTEGER,
    who TEXT NOT NULL,
    PRIMARY KEY (task, id)
);

-- A routine's `when:`, and the folder that it was last seen in. The journal is accounted for up to `journal_seq`.
-- `since_ns` is set from a change of pattern or folder until the next look: older files were there already,
-- unless they match `earlier_pattern`.
CREATE TABLE watches (
    task TEXT PRIMARY KEY REFERENCES tasks,
    pattern TEXT NOT NULL,
    folder TEXT NOT NULL,
    folder_identity TEXT NOT NULL,
    journal_seq INTEGER NOT NULL,
    since_ns INTEGER,
    earlier_pattern TEXT NOT NULL
);

-- The matching files that a routine knows. `given_to` is the key of the task that got the file, if any did.
CREATE TABLE seen_files (
    task TEXT NOT NULL REFERENCES watches ON DELETE CASCADE,
    path BLOB NOT NULL,
    stamp TEXT NOT NULL,
    sample TEXT NOT NULL,
    is_waiting INTEGER NOT NULL,
    given_to TEXT,
    PRIMARY KEY (task, path)
) WITHOUT ROWID;

