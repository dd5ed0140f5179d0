-- `marker` tells a workspace that was moved from a copy of it.
ALTER TABLE workspaces ADD COLUMN marker TEXT;

-- `began` is the epoch in which the task was last started from its first step.
-- `asks` is set if the person confirms each change. `folder` is the identity of the record's folder on disk.
ALTER TABLE tasks ADD COLUMN began INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN asks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN folder TEXT NOT NULL DEFAULT '';
UPDATE tasks SET began = epoch;

ALTER TABLE gates ADD COLUMN diff TEXT NOT NULL DEFAULT '';

ALTER TABLE journal ADD COLUMN modified REAL;
ALTER TABLE journal ADD COLUMN cause TEXT NOT NULL DEFAULT 'agent';
ALTER TABLE journal ADD COLUMN reverses INTEGER REFERENCES journal;
CREATE INDEX journal_pending ON journal (call, seq) WHERE state = 'pending';

-- For each `rev` that a record has carried, its text as last seen, compressed. The highest `seq` is the latest.
CREATE TABLE revisions (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    task TEXT NOT NULL REFERENCES tasks,
    rev TEXT NOT NULL,
    at REAL NOT NULL,
    text BLOB NOT NULL,
    UNIQUE (task, rev)
);
CREATE INDEX revisions_in_order ON revisions (task, seq);

-- Files that the saving of `rev` put aside, and that an editor may still be writing to.
CREATE TABLE displacements (
    task TEXT NOT NULL REFERENCES tasks,
    rev TEXT NOT NULL,
    source TEXT NOT NULL,
    folder TEXT NOT NULL,
    seen TEXT NOT NULL,
    PRIMARY KEY (task, rev)
);
