"""From an adventure to other programs' formats."""
