"""YAML in, checked tables out: our own `content/`, and the GM's packs."""
