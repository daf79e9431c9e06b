"""Play between machines: the protocol, its host and its guest. See docs/protocol.md.

Only `server`, `client` and `discovery` touch a socket. They are slow to import, so they are imported late.
"""
