-- What this machine knows of each page. `schedule` is what its Temporal Schedule was last made from. `slot` is the
-- wall-clock time of its last scheduled refresh. `poster` is a digest of what its poster shows.
CREATE TABLE pages (
    workspace TEXT NOT NULL REFERENCES workspaces,
    slug TEXT NOT NULL,
    schedule TEXT NOT NULL DEFAULT '',
    slot TEXT NOT NULL DEFAULT '',
    refreshed_at REAL NOT NULL DEFAULT 0,
    poster TEXT NOT NULL DEFAULT '',
    has_saves INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (workspace, slug)
);

-- `action` is JSON. `pin` is a digest of all that the approval is bound to.
CREATE TABLE page_approvals (
    id TEXT PRIMARY KEY,
    workspace TEXT NOT NULL,
    slug TEXT NOT NULL,
    for_refresh INTEGER NOT NULL,
    action TEXT NOT NULL,
    pin TEXT NOT NULL,
    expires_at REAL NOT NULL,
    FOREIGN KEY (workspace, slug) REFERENCES pages ON DELETE CASCADE
);

-- The last day's calls from pages, so that none is made twice.
CREATE TABLE page_calls (
    workspace TEXT NOT NULL,
    slug TEXT NOT NULL,
    request TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (workspace, slug, request)
);
CREATE INDEX page_calls_in_time ON page_calls (at);

-- The journal takes the person's own changes too, which have a workspace and no task.
ALTER TABLE journal RENAME TO old_journal;
CREATE TABLE journal (
    seq INTEGER PRIMARY KEY,
    workspace TEXT NOT NULL REFERENCES workspaces,
    task TEXT REFERENCES tasks,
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
    destination TEXT,
    modified REAL,
    cause TEXT NOT NULL,
    reverses INTEGER REFERENCES journal
);
INSERT INTO journal
SELECT seq, (SELECT workspace FROM tasks WHERE key = task), task, epoch, call, at, state, action, source, path, before,
       after, mode, destination, modified, cause, reverses
FROM old_journal ORDER BY seq;
CREATE INDEX old_journal_reversals ON old_journal (reverses); -- Without it, dropping reads the table once for each row.
DROP TABLE old_journal;
CREATE INDEX journal_by_task ON journal (task);
CREATE INDEX journal_by_call ON journal (call);
CREATE INDEX journal_by_path ON journal (path);
CREATE INDEX journal_pending ON journal (call, seq) WHERE state = 'pending';

-- For what is asked at every turn, or several times a second, however many tasks there are.
CREATE INDEX turns_that_are_fresh ON turns (conversation, number) WHERE fresh;
CREATE INDEX tasks_by_status ON tasks (workspace, status);
CREATE INDEX gates_in_time ON gates (opened_at);
