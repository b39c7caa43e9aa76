"""An adventure as data: its cast, its common records, and its saved form."""
