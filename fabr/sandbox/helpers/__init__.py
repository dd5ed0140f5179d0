"""Small programs that run beside a sandbox. They import no library, so that they start quickly."""
