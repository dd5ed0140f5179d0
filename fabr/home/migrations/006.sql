-- A removed file's owner and extended attributes, as JSON. From this format on, an entry's action can be 'nothing'.
ALTER TABLE journal ADD COLUMN attributes TEXT;
