"""A map that the GM made elsewhere in, a `GivenMap` out."""
