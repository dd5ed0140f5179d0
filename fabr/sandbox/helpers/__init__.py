"""Small programs that run beside a sandbox. They import only the standard library, so that they start quickly."""
