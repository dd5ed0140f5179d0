-- Where each source points, as it was approved on this machine. A row outlives its approval, for undo needs it.
-- `patterns` are the approved Explore commands. `listing` is a remote folder's records, as they were last seen.
CREATE TABLE sources (
    workspace TEXT NOT NULL REFERENCES workspaces,
    slug TEXT NOT NULL,
    target TEXT NOT NULL,
    is_file INTEGER NOT NULL,
    approved INTEGER NOT NULL,
    host TEXT NOT NULL,
    guide TEXT NOT NULL DEFAULT '',
    patterns TEXT NOT NULL DEFAULT '[]',
    listing TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (workspace, slug)
);

-- Tasks that repeat. `cron` is empty if one no longer does. `slot` is the wall-clock time of the last occurrence.
CREATE TABLE routines (
    task TEXT PRIMARY KEY REFERENCES tasks,
    cron TEXT NOT NULL,
    occurrence TEXT,
    slot TEXT,
    started_at REAL
);

-- `wording` is a digest of what else the occurrences depend on. A standing approval holds in one epoch of its routine.
CREATE TABLE standings (
    task TEXT PRIMARY KEY REFERENCES tasks,
    epoch INTEGER NOT NULL,
    contract TEXT NOT NULL,
    wording TEXT NOT NULL,
    usd REAL NOT NULL,
    until TEXT NOT NULL,
    who TEXT NOT NULL
);

-- An image block, as JSON.
ALTER TABLE results ADD COLUMN picture TEXT;

-- The text that first carried the `rev`.
ALTER TABLE revisions ADD COLUMN original BLOB;

-- `service` is the block of an API or MCP source's config, as JSON.
ALTER TABLE sources ADD COLUMN service TEXT NOT NULL DEFAULT '';

-- Each row is one attempt at one outside call. `digest` covers all that the person was shown of it.
-- `said` is their reason or note, `reply` what came of it, and `file` the digest of a file that came back.
CREATE TABLE grants (
    seq INTEGER PRIMARY KEY,
    task TEXT NOT NULL REFERENCES tasks,
    epoch INTEGER NOT NULL,
    call TEXT NOT NULL,
    digest TEXT NOT NULL,
    gate TEXT NOT NULL REFERENCES gates,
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
    UNIQUE (call, digest)
);
CREATE INDEX grants_by_task ON grants (task);
CREATE INDEX grants_by_gate ON grants (gate);
