"""The command line. Each command imports late, so headless ones never load graphics."""

import os

# Before anything imports numpy. Its idle threads would spin beside the renderer and the workers.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
