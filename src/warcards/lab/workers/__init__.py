"""Long work in chunks: on threads, processes or a cluster, and kept when it is cut short."""
