"""The API. A route reads its input, calls `fabr.client`, and holds no rule of its own."""
