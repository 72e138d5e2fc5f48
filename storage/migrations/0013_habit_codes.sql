-- `split/hit/a pair of 8s/10` becomes `split/hit/pair 8/10`. No move's name ends in s.
UPDATE habits SET habit = REPLACE(REPLACE(REPLACE(habit, 'of ace', 'of 1'), 'a pair of', 'pair'), 's/', '/')
WHERE habit <> REPLACE(habit, 'a pair of', '');
