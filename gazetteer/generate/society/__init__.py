"""The land in, those who live on it out: settlements, powers, gods, factions, threads and encounters."""
