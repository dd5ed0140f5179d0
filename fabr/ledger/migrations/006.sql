-- A removed file's owner and extended attributes, as JSON. From this format on, an entry's action can be 'nothing'.
ALTER TABLE journal ADD COLUMN attributes TEXT;

-- Until now, a call with a move wrote files only to mend the links to what it moved.
ALTER TABLE journal ADD COLUMN updates_links INTEGER NOT NULL DEFAULT 0;
UPDATE journal SET updates_links = 1
WHERE cause = 'agent' AND action = 'write' AND call IN (SELECT call FROM journal WHERE action = 'move');
