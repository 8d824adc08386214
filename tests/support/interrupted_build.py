"""`jupyter-book build .`, with a mishap at the nth file that it writes below _build.

Usage: interrupted_build.py (ctrl-c | killed | full-disk) n [part of the files' names]
"""

import errno
import os
import sys
from pathlib import Path

from jupyter_book.cli.main import main


def watch(event, arguments):
    global left
    if event != "open" or isinstance(arguments[0], int):
        return
    path, flags = str(arguments[0]), arguments[2]
    if not flags & os.O_WRONLY or "_build" not in path or named not in path:
        return
    left -= 1
    if left == 0 and mishap == "ctrl-c":
        raise KeyboardInterrupt
    if left == 0 and mishap == "killed":
        os._exit(9)
    if left <= 0 and mishap == "full-disk":
        if Path(path).exists():
            os.truncate(path, 0)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), path)


if __name__ == "__main__":
    mishap, left, named = sys.argv[1], int(sys.argv[2]), "".join(sys.argv[3:])
    sys.addaudithook(watch)
    main(["build", "."])
