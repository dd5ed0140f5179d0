-- A removed file's owner and extended attributes, as JSON. From this format on, an entry's action can be 'nothing'.
ALTER TABLE journal ADD COLUMN attributes TEXT;

-- Until now, a call with a move wrote files only to mend the links to what it moved.
ALTER TABLE journal ADD COLUMN updates_links INTEGER NOT NULL DEFAULT 0;
UPDATE journal SET updates_links = 1
WHERE cause = 'agent' AND action = 'write' AND call IN (SELECT call FROM journal WHERE action = 'move');

-- A task's report was known only by the words at the start of its event.
REPLACE INTO notes SELECT task, 1, 'report', json_quote(substr(text, 21)) FROM events
WHERE kind = 'story' AND text GLOB 'The agent reported: *' ORDER BY seq;

-- What the app shows in place of the message, as JSON.
ALTER TABLE gates ADD COLUMN advice TEXT;
