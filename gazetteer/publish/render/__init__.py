"""HTML in, PDF pages out: WeasyPrint, run by worker processes whose results are cached.

Every worker imports this package as it starts, so it knows nothing of regions or themes.
"""
