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
