"""An edition in, one JSON document out. `region` and `hexes` fill the shapes that `schema.py` describes."""

from gazetteer.publish.exports.json.region import make_json

__all__ = ["make_json"]
