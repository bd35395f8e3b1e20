"""The `negspec` command."""

import signal
import sys

from ._native import run_command


def main() -> int:
    """Runs the command on the process's arguments, and gives its exit code."""
    # Python's own handler would not run until the command had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
