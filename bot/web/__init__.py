"""The live table: a Mini App's page, and the sockets that show it a table and bring back its commands."""
