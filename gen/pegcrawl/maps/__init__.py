"""From an adventure to drawings."""
