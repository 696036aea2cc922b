"""What any screen is made of: canvas, text, focus, widgets and easing. It knows no match."""
