"""A region's motifs: which it has, and what they put in its hexes. `driver.py` gives the order."""
