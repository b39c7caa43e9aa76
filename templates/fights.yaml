# How hard a fight is, in any game system. The figures are those of SRD 5.2.1: see systems/5e.yaml for its statement.

# A creature's threat, by its level from 0; the last serves for all above. A fight's is the sum of its creatures'.
threat: [25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 10000, 11500, 13000, 15000, 18000, 20000, 25000]

# The most threat for each character, by the party's level from 1. Above `high`, a fight is deadly.
budgets:
  low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600]
  moderate: [75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300]
  high: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100]

# The threat of each challenge rating, for a bestiary that gives those.
challenges: {0: 10, 1/8: 25, 1/4: 50, 1/2: 100, 1: 200, 2: 450, 3: 700, 4: 1100, 5: 1800, 6: 2300, 7: 2900, 8: 3900, 9: 5000,
             10: 5900, 11: 7200, 12: 8400, 13: 10000, 14: 11500, 15: 13000, 16: 15000, 17: 18000, 18: 20000, 19: 22000,
             20: 25000, 21: 33000, 22: 41000, 23: 50000, 24: 62000, 25: 75000, 26: 90000, 27: 105000, 28: 120000,
             29: 135000, 30: 155000}
