village-fare:
  - {text: pease pudding, price: 3 cp}
village-days:
  - $one is hauling a sick calf home on a hurdle. Whoever takes an end is told a true rumour on the way.
village-nights:
  - {text: "1d4+1 stray dogs follow just beyond the lantern, and close in if it goes out.", foe: Stray dog}
