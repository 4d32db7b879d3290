"""`python -m platformer`."""

from platformer.cli import main

if __name__ == "__main__":
    main()
