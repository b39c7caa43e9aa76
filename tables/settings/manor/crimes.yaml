# The manor: crimes, and the clock that the case runs on.
crimes:
  - text: fall
    title:
      - A Will Unsigned
      - The Thirteenth Stair
      - No Flowers, by Request
    victim: the estate's owner
    scene: the back stairs
    brief: $victim, who owned this house and enjoyed altering the will, was found dead this morning at the foot of the back stairs. A stair rod has been taken out and put back the wrong way round. Snow has closed every road. The executor, an elderly canon, asks you to look into it quietly. The plough will be through in two days, and then everybody will scatter.
    method: $culprit drew out a stair rod beforehand, leaving the carpet loose. When $victim refused to relent, $culprit stood politely aside and said, "After you."
    before: $victim sent for the household one at a time, and enjoyed it more than they did.
    after: $culprit replaced the rod in the dark, and left a spilt decanter on the landing.
    found: A servant carrying hot water meets a hand on the bottom step.
    ending: The coroner says misadventure. The carriages leave, and somebody in one of them starts to hum.
    cornered: $culprit asks for a moment to dress, and tries to leave by the roof.
  - text: freezing
    title:
      - Cold Storage
      - The Judge Retires
      - A Long Adjournment
    victim: the retired judge
    scene: the ice house
    brief: $victim, a retired judge and a guest here, was found frozen to death at the ice house this morning. The door bolts only from outside, and its inner face is scratched. The roads are deep in snow. Your hostess begs you to find the culprit before the constables get through, in two days, for they will certainly take the little boot boy, whose job it is to bolt that door.
    method: $culprit proposed the one place where nobody would interrupt. When $victim gave judgement and would hear no appeal, $culprit stepped outside and shot the bolt.
    before: $victim sat by the fire with old case books, looking up whenever somebody passed.
    after: $culprit returned before dawn to draw the bolt, and left the boot boy's cap on the latch.
    found: Somebody goes to fetch ice, of all things, and drops the bucket.
    ending: The constables take the boot boy, who is too frightened to deny anything.
    cornered: $culprit conducts a cool and able defence, and then snatches up the poker.
  - text: vanishing
    title:
      - Chapter Nine
      - The Clock Struck Nothing
      - Names Have Been Changed
    victim: the memoirist
    scene: the clock tower
    brief: $victim, whose memoirs are dreaded in three counties, has vanished from a house that nobody can leave. The snow lies unbroken beyond the yards. There is blood on the door of the clock tower, and the clock has stopped. The publisher, a fellow guest, asks you to find who is responsible. Anybody shut away in this cold, hurt and without a fire, will be dead within two days.
    method: $culprit struck $victim with the winding crank, then dragged $victim into a forgotten cavity behind the clock weights. $victim is alive, gagged, and has stopped shivering.
    before: $victim read aloud from the memoirs, stopping just short of every name.
    after: $culprit hid $victim's coat and travelling bag, to suggest a flit across the fields.
    found: The household oversleeps, for the great clock has not struck and one bed is empty.
    ending: In spring a clockmaker finds what is jamming the weights. The memoirs sell enormously.
    cornered: $culprit will trade $victim's whereabouts for a horse, and for sight of the manuscript burning.
  - text: poisoning
    title:
      - Bitter Oranges
      - Something in the Sugar
      - A Home for Parrots
    victim: the rich godparent
    scene: the orangery
    brief: $victim, wealthy godparent to half the county, was found dead this morning in a cane chair at the orangery, beside a dish of candied peel. A mouse that shared it lies under the chair. With the roads blocked, the family asks you to act. The will says that if a violent death goes two days unexplained, every penny passes to a home for parrots.
    method: $culprit brought candied peel as a peace offering, half of it rolled in arsenic. When $victim would not be moved, $culprit turned the dish round.
    before: $victim toured the house with a notebook, asking people what they thought they deserved.
    after: $culprit put the arsenic tin back among the rat baits, and laid a book in $victim's lap.
    found: Whoever comes to stoke the orange trees' stove says good morning twice.
    ending: The parrots get everything. The house is sold, and forty people lose their places.
    cornered: $culprit compliments the investigators, and reaches for a last piece of peel, kept back on purpose.
  - text: bludgeoning
    title:
      - Paste
      - A Flaw in the Stone
      - For Insurance Purposes
    victim: the jewel valuer
    scene: the strongroom
    brief: $victim, who has spent a month valuing the family jewels, lay senseless at the strongroom this morning, struck from behind. The door stood open, yet every stone is accounted for. Snow has cut the house off. The dowager asks you to settle the matter before the insurers' agent arrives by sleigh, in two days, for an unexplained crime will void the policy and bring down the mortgage.
    method: $culprit came to have it out. $victim refused to listen, without looking up from the work, and $culprit picked up a silver rowing trophy.
    before: $victim appraised everybody's trinkets for fun, and learnt a good deal from the inscriptions.
    after: $culprit polished the dented trophy, and forced a window to suggest a burglar, forgetting the unmarked snow.
    found: A lamp is seen still burning, and the iron door will not quite shut.
    ending: The bank forecloses. $victim wakes in a month, able to recall only the price of things.
    cornered: $culprit grabs a fistful of diamonds, and makes for the drifts on foot.
  - text: stabbing
    title:
      - Diplomatic Immunity
      - The Paper Knife
      - A Guest of the Nation
    victim: the visiting ambassador
    scene: the garden door
    brief: $victim, an ambassador resting here between treaties, was found dead this morning at the garden door, stabbed with the paper knife from the hall table. The dispatch box is still locked. No track leads away through the snow. Your host, a minister, implores you to prove it a private matter. The ambassador's escort will dig through in two days, and without a culprit there will be war.
    method: $culprit had pocketed the paper knife only to feel braver. $victim heard the plea, made a graceful joke of it, and turned to look at the snow.
    before: $victim was charming to everybody, and collected indiscretions out of professional habit.
    after: $culprit pinned a revolutionary rosette from the dressing-up box to $victim's coat.
    found: A draught is traced through three rooms to a door that something is holding open.
    ending: The escort rides home with the body. By spring, the park is full of cavalry.
    cornered: $culprit offers to confess in writing, provided that one other name is left out.

hour:
  - Before luncheon
  - Teatime today
  - Midnight
  - Breakfast tomorrow
  - Dusk tomorrow
  - Tomorrow night
