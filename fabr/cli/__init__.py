"""The command line."""

import gc

gc.set_threshold(100_000)  # Collecting garbage during imports takes a tenth of a short command's time.
