"""From an adventure to documents, part by part, in the order that a page template gives."""
