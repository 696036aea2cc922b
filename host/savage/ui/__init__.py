"""The screens: input in, a draw list and sound cues out."""
