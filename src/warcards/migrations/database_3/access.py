"""Database 3, who is acting: turns, keys and sign-in."""

from ..step import Step

STEPS: list[Step] = [
    # A child is signed in at one device at most. `seen` is its last request there, roughly.
    """CREATE TABLE turns (
        child TEXT PRIMARY KEY REFERENCES children ON DELETE CASCADE,
        device TEXT NOT NULL, seen REAL NOT NULL) WITHOUT ROWID""",
    "CREATE INDEX turns_by_device ON turns (device)",
    # The devices that a class's children use. At those admitted, everyone's pictures work.
    """CREATE TABLE tablets (
        device TEXT NOT NULL, class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        admitted INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (device, class)) WITHOUT ROWID""",
    """CREATE TABLE tablet_codes (
        class TEXT PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
        code TEXT NOT NULL) WITHOUT ROWID""",
    # Where a child has signed in, and so may come back by its pictures.
    """CREATE TABLE child_devices (
        child TEXT NOT NULL REFERENCES children ON DELETE CASCADE, device TEXT NOT NULL,
        PRIMARY KEY (child, device)) WITHOUT ROWID""",
    "CREATE INDEX child_devices_by_device ON child_devices (device)",
    # Tablets in use stay in use. A visitor that was never linked has the name of its one device.
    "INSERT INTO tablets SELECT DISTINCT visitor, class, 1 FROM practices WHERE class IS NOT NULL",
    # Only those who practised last at a tablet stay signed in there.
    """REPLACE INTO turns SELECT child, visitor, strftime('%s', 'now') FROM rounds JOIN (
        SELECT id, visitor, max(updated) AS last FROM practices
        WHERE class IS NOT NULL GROUP BY visitor) ON id = practice ORDER BY last""",
    # No class was asked whether it has a roster, so all are entered with cards.
    "UPDATE classes SET by_name = 0",
    "ALTER TABLE children ADD COLUMN surname TEXT NOT NULL DEFAULT ''",
    # Hashes of its names in the school's list, which outlast a correction or a merge.
    "ALTER TABLE children ADD COLUMN listed TEXT NOT NULL DEFAULT ''",
    # The device that made a key, and its first letters. Older keys have neither.
    "ALTER TABLE keys ADD COLUMN device TEXT",
    "ALTER TABLE keys ADD COLUMN starts TEXT NOT NULL DEFAULT ''",
]
