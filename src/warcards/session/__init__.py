"""People and bots at one match. The terminal and the app both play through it."""
