-- Every write counts a hit here first. Losing the counts in a crash is harmless, and waiting for the disk is not.
ALTER TABLE rate_limits SET UNLOGGED;
