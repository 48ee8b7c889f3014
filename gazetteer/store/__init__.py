"""`region.json`, and the migrations of its earlier formats."""
