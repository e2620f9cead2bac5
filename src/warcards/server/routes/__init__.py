"""The HTTP routes and the socket, as docs/protocol.md lists them."""
