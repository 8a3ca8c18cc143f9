"""How a lecture travels between the server and a browser."""
