# How hard a fight is, in any game system. The figures are those of SRD 5.2.1: see systems/5e.yaml for its statement.

# A creature's threat, by its level from 0; the last serves for all above. A fight's is the sum of its creatures'.
threat: [25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 10000, 11500, 13000, 15000, 18000, 20000, 25000]

# The most threat for each character, by the party's level from 1. Above `high`, a fight is deadly.
budgets:
  low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600]
  moderate: [75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300]
  high: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100]
