"""Benchmarks and the sweep. `make bench` and `make sweep` run them."""
