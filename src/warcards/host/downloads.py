"""Files that the browser saves."""

from .requests import Reply


def download(text: str, media_type: str, file_name: str) -> Reply:
    return Reply(text.encode(), media_type, file_name)
