"""An edition in, files for other tools out. Each kind is a module, imported only when it is used."""
