"""Commands, progress and error messages. The work is done by `gazetteer.api`."""
