"""Their commands and taps."""
