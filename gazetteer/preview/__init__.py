"""The preview server. It stands above the API, and is handed a function that builds the site."""
