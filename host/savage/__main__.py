"""`python -m savage`, and the entry point of the frozen executable."""

import multiprocessing

from savage.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    main()
