"""All the SQL: the database, and one file for each area that it stores."""
