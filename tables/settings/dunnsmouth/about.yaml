title: Dunnsmouth
summary: The set-up for Scenic Dunnsmouth. It needs the book, and holds nothing of it.
for: village
