"""What a database's migration is made of."""

from collections.abc import Callable
from sqlite3 import Connection

Step = str | Callable[[Connection], None]
"""One SQL statement, or a function for what SQL cannot do."""
