"""What can be set, and what a class has been set."""
