"""The Python API: plain blocking calls over `client`. The names that it promises are in `fabr/__init__.py`."""
