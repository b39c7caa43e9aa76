"""Texts as runs of words, references and mechanics, and the English that joins them."""
