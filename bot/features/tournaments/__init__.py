"""A group's tournament: rounds of tables or sheets, seated by the standings."""
