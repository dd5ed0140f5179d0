"""The web app's server: a JSON API over `fabr.client`, and the compiled frontend."""
