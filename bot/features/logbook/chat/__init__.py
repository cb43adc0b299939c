"""The logbook in the chat."""
