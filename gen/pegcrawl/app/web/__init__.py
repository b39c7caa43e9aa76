"""The page: routes, their guard, and the static files. It needs the `web` extra."""
