# Each file in a troubles/ folder adds one.
village-troubles: []
