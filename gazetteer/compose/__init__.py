"""A campaign in, the GM's edition out: entries gathered from both ends of every link, and the tables of play."""
