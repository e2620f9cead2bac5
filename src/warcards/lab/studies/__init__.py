"""What can be asked of the lab: `simulate`, `compare`, `odds`, `enumerate` and `ladder`."""
