# What a site's own first page says of the campaign, and how a lead warns of a site that is too hard.
campaign-phrases:
  - {tags: chapter, text: "This is $site, in $tract, and it holds $need."}
  - {tags: too-late, text: "On day $day, $faction take $need away, and leave the rest as it is."}
  - {tags: hard-village, text: 'Then, looking them over: "Not yet, mind. Cut your teeth on something nearer."'}
  - {tags: hard-village, text: 'And at the gate: "I would want a fight or two behind me before I went."'}
  - {tags: deadly-village, text: 'Then, more quietly: "Better people than you have gone, and we buried what was sent back."'}
  - {tags: deadly-village, text: 'And, catching a sleeve: "I tell you so that you can keep away from it, until you are a good deal harder."'}
  - {tags: deadly-village, text: 'A neighbour adds: "The lord sent twenty spears once. Think about that first."'}
  - {tags: hard-road, text: "A broken shield hangs there, as a warning to beginners."}
  - {tags: hard-road, text: "Someone has added in chalk: Four went. Three came back."}
  - {tags: deadly-road, text: "Nine helmets, all better than the party's, are stacked beside it."}
  - {tags: deadly-road, text: "Under it is cut: Veterans only, and make your wills."}
  - {tags: deadly-road, text: "A knight's grave beside it says that he got as far as the door."}
  - {tags: hard-site, text: "A postscript calls it worse than this place."}
  - {tags: deadly-site, text: "A postscript begs the reader not to go."}
