"""Many adventures at once: workers, the index and the booklets."""
