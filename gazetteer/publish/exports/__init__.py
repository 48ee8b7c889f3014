"""An edition in, files for other tools out. Each format is a module."""
