"""/roster, /privacy and /forget in the chat."""
