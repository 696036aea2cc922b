"""`python -m savage`."""

from savage.cli import main

if __name__ == "__main__":
    main()
