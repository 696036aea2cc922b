"""The Wii build: compilers, the DOL, the Homebrew Channel package, wiiload and Dolphin."""
