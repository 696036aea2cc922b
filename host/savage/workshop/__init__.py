"""The folders that players edit: a workshop on their computer, and the app on their SD card."""
