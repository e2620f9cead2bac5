"""`search`: looking for the longest game, or an endless deal. docs/kernel.md tells how."""
