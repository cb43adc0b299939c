"""What people, computer players and clocks can do at a table, with who may."""
