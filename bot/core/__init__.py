"""What every feature stands on: the database, the write path, the outbox, deadlines and accounts."""
