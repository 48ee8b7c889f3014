"""The facts of a hex in, its stories out: prose rows are chosen, and their slots are filled."""
