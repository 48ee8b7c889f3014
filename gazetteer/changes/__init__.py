"""The stored world and the GM's changes in, the world as it is today out."""
