"""Frozen data that every other layer shares. Millimetres, seconds and degrees; z is up."""
