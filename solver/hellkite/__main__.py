"""`python -m hellkite`."""

from hellkite.cli import main

if __name__ == "__main__":
    main()
