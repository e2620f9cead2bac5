"""Who is at a tablet: the ways in for a child, and the lock on the teacher's pages."""
