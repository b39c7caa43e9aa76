title: The marches
summary: Thirty miles of border country, with one village in it and something afoot.
for: campaign
