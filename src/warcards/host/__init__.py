"""All that the page can ask. It knows no HTTP, threads or processes, so a browser can run it."""
