"""The pack, the save and the replay, with a reader for each released version."""
