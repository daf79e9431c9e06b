"""What shots and games meant: names, statistics, coaching."""
