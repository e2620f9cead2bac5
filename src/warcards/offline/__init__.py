"""The host inside a browser, under Pyodide, and the building of a site that holds it."""
