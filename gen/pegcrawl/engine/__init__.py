"""What every kind of adventure is built with. Nothing here knows of any one kind."""
