"""Games as they were played: the archive, the record format, debts and the CSV."""
