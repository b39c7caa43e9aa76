# The cipher, its key, and the sketch of the plan.
puzzle-phrases:
  - {tags: cipher, text: "A handout, in cipher (key in $there): “$thing” It means $side."}
  - {tags: cipher-key, text: "A handout: the key to the cipher in $there."}
  - {tags: sketch, text: A handout. Its cross marks the treasure in $there.}

cipher-messages:
  - Knock on the walls of $where.
  - My share is walled up in $where.
  - Measure $where. It is too small.
  - Tell nobody of the wall in $where.
  - The best is behind $where.
  - If I die, open up $where.
  - One wall of $where is a lie.
  - Bring a crowbar to $where.
  - They never searched $where.
  - The mason left a gap in $where.
  - Your wages wait in $where.
  - Feel for a draught in $where.

cipher-notes:
  - {text: A scorched slip, spot: among the ashes of a small fire}
  - {text: A pipe spill, spot: "half burnt, in the bowl of a clay pipe"}
  - {text: A charred label, spot: tied to a key that fits nothing}
  - {text: A singed cuff, spot: cut from a shirt and rolled up tight}
  - {text: A candle wrapper, spot: round a stub that went out in time}
  - {text: A blackened bookmark, spot: in a ruined almanac}
  - {text: A lantern's lining, spot: inside the hood of a dented lamp}
  - {text: A cartridge paper, spot: twisted round a pinch of cold tinder}
  - {text: A pie paper, spot: under a crust as hard as slate}
  - {text: A smoked ribbon, spot: hung on a nail above a soot mark}
  - {text: An unburnt corner, spot: on a plate with a spent match}

cipher-keys:
  - {text: A pupil's slate, spot: wedged in a crack at knee height, paper: "Again, and neatly this time."}
  - {text: A mason's tablet, spot: set low in a wall, paper: "Our marks, for those who come after."}
  - {text: A scratched tile, spot: "loose, and lying face down", paper: For when I forget.}
  - {text: A whetstone's back, spot: in a greasy pouch, paper: "Learn it, then grind it off."}
  - {text: A lead plaque, spot: in use as a doorstop, paper: Sworn members only.}
  - {text: A clay pot lid, spot: on the wrong pot, paper: "Yours, so that we can write."}
  - {text: A gaming board, spot: on the side that nobody plays on, paper: Loser buys.}
  - {text: A roof slate, spot: a long way from any roof, paper: The same as last year's.}
  - {text: A hearthstone, spot: cracked and leaning on a wall, paper: Mother's letters.}
  - {text: A child's headstone, spot: "never set up, and never named", paper: She made these up herself.}
  - {text: A paving stone, spot: cleaner than its neighbours, paper: Put this back as you found it.}
  - {text: A bone comb case, spot: dropped in the dust, paper: Not to be left lying about.}
  - {text: A kneeling stone, spot: worn into two hollows, paper: Say them over until you have them.}

plan-sketches:
  - {text: A map on a bandage, spot: "unwound, and hung up to dry", paper: Could not carry it and him both.}
  - {text: A thief's plan, spot: in the toe of a single boot, paper: "Here, if the maid told the truth."}
  - {text: A surveyor's rough, spot: round the shaft of a broken rod, paper: Leave this off the fair copy.}
  - {text: A map torn in two, spot: in a dead fist, paper: Half each. No going back alone.}
  - {text: A drawing on a flyleaf, spot: in a swollen prayer book, paper: "Forgive me. It is all there, less ten."}
  - {text: A gambler's pledge, spot: folded into a pack of cards, paper: Good for what I owe and more.}
  - {text: A $worker's doodle, spot: on the back of a duty list, paper: Saw it go in. Never saw it come out.}
  - {text: A bought map, spot: screwed up and thrown down, paper: "Genuine. No refunds."}
  - {text: A last request, spot: pinned inside an abandoned hat, paper: See that my sister gets some.}
  - {text: A child's map, spot: in a tin with three marbles, paper: Where the shiny things are.}
  - {text: A bailiff's diagram, spot: in a wallet of unserved writs, paper: Goods to be seized. Bring help.}
  - {text: A map in charcoal, spot: on the wrapper of somebody's lunch, paper: "Back tomorrow, with a sack."}
  - {text: A tracing, spot: stuck to a patch of candle wax, paper: From the $office's own copy.}
  - {text: A deserter's note, spot: under a helmet, paper: You have it. I am going home.}
