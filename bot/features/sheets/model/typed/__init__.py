"""The grammar of a line on a sheet: whose figure is whose, and for which step."""
