"""The arithmetic: topics, dealing, adapting and mastery. It knows no request and no SQL."""
