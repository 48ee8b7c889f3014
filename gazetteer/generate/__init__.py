"""Tables and a seed in, a Region out. One module per procedure; `region.py` is the recipe."""
