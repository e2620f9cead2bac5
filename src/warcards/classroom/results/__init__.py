"""What a teacher or a parent sees: progress, mastery, places on the path, and spreadsheets."""
