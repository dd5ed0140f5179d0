-- Times are seconds since the epoch. `task` is always a task's key.

CREATE TABLE workspaces (
    id TEXT PRIMARY KEY,
    root TEXT NOT NULL UNIQUE
);

CREATE TABLE tasks (
    key TEXT PRIMARY KEY,
    workspace TEXT NOT NULL REFERENCES workspaces,
    id TEXT NOT NULL,
    source TEXT NOT NULL,
    path TEXT NOT NULL,
    title TEXT NOT NULL,
    status TEXT NOT NULL,
    budget REAL NOT NULL,
    epoch INTEGER NOT NULL,
    visit INTEGER NOT NULL,
    step TEXT NOT NULL,
    repairs INTEGER NOT NULL
);
CREATE INDEX tasks_by_workspace ON tasks (workspace);

-- What one step hands to later ones.
CREATE TABLE notes (
    task TEXT NOT NULL REFERENCES tasks,
    epoch INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (task, epoch, name)
);

-- Every line that Fabr ever wrote in a section. Any other line there is the person's.
CREATE TABLE own_lines (
    task TEXT NOT NULL REFERENCES tasks,
    section TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (task, section, line)
) WITHOUT ROWID;

CREATE TABLE events (
    seq INTEGER PRIMARY KEY,
    task TEXT NOT NULL REFERENCES tasks,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX events_by_task ON events (task, kind);

CREATE TABLE gates (
    id TEXT PRIMARY KEY,
    task TEXT NOT NULL REFERENCES tasks,
    key TEXT NOT NULL,
    status TEXT NOT NULL,
    message TEXT NOT NULL,
    writes TEXT NOT NULL,
    opened_at REAL NOT NULL,
    closed_at REAL,
    UNIQUE (task, key)
);

-- `contract` is set by an approval, and holds for as long as the task stays in that epoch.
CREATE TABLE decisions (
    seq INTEGER PRIMARY KEY,
    task TEXT NOT NULL REFERENCES tasks,
    epoch INTEGER NOT NULL,
    gate TEXT UNIQUE REFERENCES gates,
    command TEXT NOT NULL,
    text TEXT NOT NULL,
    contract TEXT,
    who TEXT NOT NULL,
    at REAL NOT NULL,
    delivered INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX decisions_by_task ON decisions (task, epoch);
CREATE INDEX decisions_to_deliver ON decisions (seq) WHERE NOT delivered;

CREATE TABLE conversations (
    id TEXT PRIMARY KEY,
    task TEXT NOT NULL REFERENCES tasks,
    epoch INTEGER NOT NULL,
    system TEXT NOT NULL,
    tools TEXT NOT NULL,
    opening TEXT NOT NULL
);
CREATE INDEX conversations_by_task ON conversations (task, epoch);

CREATE TABLE turns (
    conversation TEXT NOT NULL REFERENCES conversations,
    number INTEGER NOT NULL,
    fresh INTEGER NOT NULL,
    heard INTEGER NOT NULL,
    tokens INTEGER NOT NULL,
    prompt TEXT NOT NULL,
    reply TEXT NOT NULL,
    PRIMARY KEY (conversation, number)
);

CREATE TABLE results (
    conversation TEXT NOT NULL REFERENCES conversations,
    turn INTEGER NOT NULL,
    position INTEGER NOT NULL,
    failed INTEGER NOT NULL,
    ends_step INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (conversation, turn, position)
);

-- How many characters, from the start, a reader knows of the file with this digest.
CREATE TABLE sightings (
    reader TEXT NOT NULL,
    digest TEXT NOT NULL,
    known INTEGER NOT NULL,
    PRIMARY KEY (reader, digest)
) WITHOUT ROWID;

CREATE TABLE journal (
    seq INTEGER PRIMARY KEY,
    task TEXT NOT NULL REFERENCES tasks,
    epoch INTEGER NOT NULL,
    call TEXT NOT NULL,
    at REAL NOT NULL,
    state TEXT NOT NULL,
    action TEXT NOT NULL,
    source TEXT NOT NULL,
    path TEXT NOT NULL,
    before TEXT,
    after TEXT,
    mode INTEGER,
    destination TEXT
);
CREATE INDEX journal_by_task ON journal (task);
CREATE INDEX journal_by_call ON journal (call);

-- `usd` is the most that a call can cost until it is settled, and then what it did cost.
-- `floor` is what it counts as if its worker dies before the reply.
CREATE TABLE spend (
    seq INTEGER PRIMARY KEY,
    task TEXT NOT NULL REFERENCES tasks,
    day TEXT NOT NULL,
    at REAL NOT NULL,
    usd REAL NOT NULL,
    floor REAL NOT NULL,
    settled INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX spend_by_task ON spend (task, settled, usd);
CREATE INDEX spend_by_day ON spend (day, settled, usd);
