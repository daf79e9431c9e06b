"""The command line. Each command imports late, so headless ones never load graphics."""
