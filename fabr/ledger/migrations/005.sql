-- JSON: for each of a page's keys and series that a script has changed in its copy of the data, the last such script.
ALTER TABLE pages ADD COLUMN writers TEXT NOT NULL DEFAULT '{}';
