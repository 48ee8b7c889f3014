"""A world and a chronicle in, the world of today out. Nothing here rolls dice.

`history.py` goes through the days in order. `state.py` keeps what each event has changed, and says when one cannot
happen. `present.py` then rewrites the region once, so the time taken grows only with the number of events.
"""

from gazetteer.changes.events.history import History, history_of

__all__ = ["History", "history_of"]
