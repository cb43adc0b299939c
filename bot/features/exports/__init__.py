"""Everything at once: a club's results as a workbook, and all that is stored about a person."""
