-- Where in its moves the house cut a round short. Grading may come later, and leaves those out.
ALTER TABLE rounds ADD COLUMN forced_from INTEGER;
