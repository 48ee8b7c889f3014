"""An edition in, files out: the book, the site, the map and the exports."""
