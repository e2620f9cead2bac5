"""The children of a class or a home, their names, and the lists that those come from."""
