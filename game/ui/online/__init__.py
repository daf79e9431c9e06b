"""Playing with people elsewhere: hosting, joining, the lobby, and what a shared table adds."""
