"""`search`: the hunt for record deals."""
