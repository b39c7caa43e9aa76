"""Arguments, routes and writing. No game is played here."""
