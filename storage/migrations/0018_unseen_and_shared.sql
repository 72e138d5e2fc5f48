ALTER TABLE goals ADD COLUMN unseen TEXT NOT NULL DEFAULT '[]'; -- JSON: achievements
ALTER TABLE goals ADD COLUMN shared INTEGER NOT NULL DEFAULT 0; -- today's puzzle score
