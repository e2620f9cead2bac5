"""The app's server. Its public side is docs/protocol.md; the modules here are private."""
