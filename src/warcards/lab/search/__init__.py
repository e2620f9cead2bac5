"""`search`: looking for the longest game, or an endless deal. docs/lab.md tells how."""
