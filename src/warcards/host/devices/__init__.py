"""One visitor on several devices."""
