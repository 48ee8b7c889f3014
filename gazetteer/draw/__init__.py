"""An edition and a theme in, SVG out. Drawings change no fact, and take their randomness from public facts."""
