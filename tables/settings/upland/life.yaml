# What a hill village eats and sells, and what is met in its lanes by day and by night.
village-fare:
  - {text: mutton hotpot, price: 8 cp}
  - {text: ewe's cheese and onion, price: 3 cp}
  - {text: porridge with a butter well, price: 2 cp}
  - {text: "dock pudding, fried in bacon fat", price: 3 cp}
  - {text: black pudding and mustard, price: 4 cp}
  - {text: sheep's head broth, price: 3 cp}
  - {text: roast grouse and turnips, price: 4 sp}
  - {text: beck trout in oatmeal, price: 1 sp}
  - {text: braised mutton shank, price: 2 sp}
  - {text: rabbit pie with juniper, price: 9 cp}
  - {text: smoked mutton ham, price: 1 sp}
  - {text: lamb's tail pie, price: 7 cp}
  - {text: cold tripe and vinegar, price: 3 cp}
  - {text: batter pudding with onion gravy, price: 4 cp}
  - {text: black peas in a mug, price: 1 cp}
  - {text: "miner's pasty, mostly turnip", price: 3 cp}
  - {text: a coil of peppered sausage, price: 8 cp}
  - {text: "crayfish, by the bowl", price: 6 cp}
  - {text: bilberry pie, price: 5 cp}
  - {text: curd tart, price: 4 cp}
  - {text: sticky parkin, price: 2 cp}
  - {text: fruit cake with crumbly cheese, price: 6 cp}
  - {text: griddle scones and rum butter, price: 5 cp}
  - {text: heather ale, price: 3 cp}
  - {text: clipping-day strong ale, price: 5 cp}
  - {text: nettle beer, price: 1 cp}
  - {text: hot ale posset, price: 6 cp}
  - {text: "juniper gin, a thimble", price: 4 cp}
  - {text: rowanberry wine, price: 7 cp}
  - {text: cold whey, price: 1 cp}
village-wares:
  add:
    - {text: "shepherd's crook, horn-handled", price: 8 sp}
    - {text: iron-shod clogs, price: 6 sp}
    - {text: "oiled wool plaid, sheds any rain", price: $<2 gp>}
    - {text: "knitted stockings, thigh-length", price: 3 sp}
    - {text: "miner's candles, a dozen, with clay", price: 2 sp}
    - {text: "hard felt hat, takes a candle", price: 5 sp}
    - {text: "short pick, for tight places", price: $<2 gp>}
    - {text: "rope ladder, $<twenty feet>", price: $<1 gp>}
    - {text: sheep shears, price: 7 sp}
    - {text: "red raddle, a pot", price: 1 sp}
    - {text: "tar salve, for sheep or people", price: 2 sp}
    - {text: leather dog muzzle, price: 5 cp}
    - {text: packhorse bell, price: 4 sp}
    - {text: "lead sling bullets, twenty", price: 2 sp}
    - {text: gritstone whetstone, price: 8 cp}
    - {text: "ice spikes, to strap on boots", price: 9 sp}
    - {text: "dry peats, a night's worth", price: 4 cp}
    - {text: "dried mutton, a week's supply", price: 5 sp}
    - {text: "ram's horn, heard across a dale", price: $<1 gp>}
    - {text: "quicklime, a sealed crock", price: 4 sp}
village-days:
  - A ewe lies stuck on her back in a hollow, with crows gathering. Right her, and $one, who owns her, will make an introduction at any door.
  - $One and $other are rebuilding a shared wall from opposite ends, and will plainly miss. Both ask for a ruling. The winner will owe a favour.
  - Mist drops in a moment. Wait $<three turns> for it to lift, or press on and $<save/notice> to avoid arriving at the wrong house.
  - Twenty packhorses meet the party in a walled lane. Back up for $<a turn>, and the driver tells who else has passed today.
  - A hay sledge is sliding downhill with $one running behind. Whoever jumps aboard must $<save/force> to stop it, and earns a bed and supper.
  - A cloudburst has flooded the $track. $One, stranded with a cheese, offers half of it and a rumour for a lift across.
  - A dog runs by with a ham. $One offers $<2 gp> to learn whose dog it is; $other, who owns it, would pay more for silence.
  - A child is stuck on a crag with a lamb, and will not come down without it. The family will lend rescuers anything that it owns.
  - text: Rain has bared a vein of lead. The first to stake it can sell the claim for $<20 gp>. 1d4 claim jumpers are already cutting stakes.
    foe: Claim jumper
  - $One is losing ground to a heather fire. An hour's beating saves the peat stacks, and every door in that family opens to the helpers.
  - Sheep are being washed, and the line is two people short. An hour waist-deep earns dinner, and a seat beside any householder the party names.
  - A coffin party from the high farms rests by the wall, one bearer lame. Whoever takes the corner hears two rumours on the way to $church.
  - text: A stranger is copying sheep marks, and offers 5 sp for silence. 1d4 friends wait behind the wall. $One would give $<3 gp> for a warning.
    foe: Sheep stealer
  - text: A prize ram holds the only stile, and has put $one up a $tree. Bringing it home unhurt is worth $<5 gp>.
    foe: Loose ram
  - text: An adder basks on a dropped purse, which holds 14 sp and the door key of $one. Its owner is already searching the $track.
    foe: Adder
  - text: 1d4+1 claim jumpers are staking out the garden of $one. They offer $<3 gp> for silence; the owner would give a day's digging for help.
    foe: Claim jumper
  - text: An eagle is dragging a lamb along the turf, and will fight for it. $One offers a warm plaid for the lamb alive.
    foe: Crag eagle
  - A pedlar's pony is sinking in moss with its pack ($<15 gp>). Saving both takes four people and a rope. Rescuers may pick one thing.
  - $One is carrying dinner to the wallers, and has turned an ankle. Deliver it hot, and they will show a short cut to any house.
  - Hail drives the party behind a wall, where $one and $other break off a quarrel. Each later offers a rumour for the party's discretion.
village-nights:
  - text: 1d4+1 sheep stealers are passing ewes over a wall. They take the party for their hired help, and hand one across. It belongs to $one.
    foe: Sheep stealer
  - text: 1d6 half-wild curs are running the village's flock towards a drop. Turn the sheep or face the dogs; saving the flock earns $<5 gp>.
    foe: Fell cur
  - text: 1d4 claim jumpers are leading off a pony with muffled hooves and $<20 gp> in stolen ore. The miners give half to whoever brings it back.
    foe: Claim jumper
  - text: Something coughs like an old man behind the wall. It is a strayed ram, which charges lanterns. $One will pay $<2 gp> to have it penned.
    foe: Loose ram
  - text: A sheep stealer sits in a mantrap, and offers to tell who has been out these three nights in return for release. 1d4 friends are coming.
    foe: Sheep stealer
  - text: A wildcat crouches in the hen house of $one, who holds the door shut and offers a month's eggs to anyone who will go in.
    foe: Wildcat
  - A horn sounds for someone lost. Join the line for two hours, and walk beside any householder you choose, out of earshot of the rest.
  - Knitters are sharing one fire at the home of $one. A story buys a seat, and they will say who has stopped coming.
  - A drover's fire glows by the $track. He will trade a rumour and a hot supper for two hours' rest while the party watches his cattle.
  - The house cow of $one is calving, and a lantern must be held. It takes an hour, and earns a hayloft to hide in.
  - The turf sags over an old shaft. The leader must $<save/dodge> or drop $<ten feet>, landing beside a skeleton with a good pick and $<9 gp>.
  - $One is moving a boundary stone by a stride, and offers a favour for silence. The field belongs to $other, who would offer the same.
  - $One is asleep in a ditch, drunk, with frost coming. Whoever carries the sleeper home is left alone in the kitchen for $<a turn>.
  - A saddled pony comes by without a rider. Followed, it leads to $one, who has a broken leg and will lend the pony for a week.
  - Poachers are spearing trout by torchlight, $one among them. Keep watch for a share, or remember the faces for a favour later.
  - text: Sleet blows out every flame. The only shelter is a sheep shed, where 1d4 curs are denned. Turn them out, or $<save/endure> to avoid shivering until dawn.
    foe: Fell cur
  - $One is courting under the wrong window, and begs the party to find the right one. The suitor has a ladder, and will lend it afterwards.
  - Miners coming off shift challenge the party to haul on a rope across the $brook. Winners get a dozen candles; good losers get a rumour.
  - A gate stands open, and cattle are filing into the garden of $one. Turning them takes $<two turns>; the scarf on the latch belongs to $other.
  - A carrier with smuggled brandy offers $<4 gp> to have one sack left behind $inn. Whoever delivers it is shown the back way in.
village-foes:
  add:
    - text: Loose ram
      hd: 2
      attack: butt $<1d6/bludgeoning>
      harm: bludgeoning
      morale: 9
      role: brute
      nature: beast
      trick: Whoever it butts after a run must $<save/force> or be knocked flat. It follows a rattled bucket anywhere.
    - text: Adder
      hd: 0
      attack: bite $<1d2/piercing>
      harm: piercing
      morale: 5
      role: lurker
      nature: beast
      size: tiny
      trick: Whoever is bitten must $<save/endure> or limp until dawn. It can be lifted aside on any hooked stick.
    - text: Crag eagle
      hd: 2
      attack: talons $<1d6/slashing>
      harm: slashing
      morale: 7
      nature: beast
      size: small
      moves: fly
      trick: Strikes at whoever stands highest. It gives up at once if a cloak is thrown over its head.
    - text: Wildcat
      hd: 1
      attack: claws $<1d4/slashing>
      harm: slashing
      morale: 8
      role: lurker
      nature: beast
      size: small
      moves: climb
      trick: On a hit it clings, and blinds its victim until pulled off. It takes any way out that is left open.
    - text: Fell cur
      hd: 1
      attack: bite $<1d6/piercing>
      harm: piercing
      morale: 6
      nature: beast
      size: small
      trick: Was a sheepdog once, and drops flat for a round at a shepherd's whistle.
    - text: Sheep stealer
      hd: 1
      attack: cudgel $<1d6/bludgeoning>
      harm: bludgeoning
      morale: 6
      trick: Drives sheep between the party and the gang, and runs if called by any likely surname.
    - text: Claim jumper
      hd: 2
      attack: pick $<1d6/piercing>
      harm: piercing
      morale: 7
      armour: leather
      role: brute
      trick: Opens with a handful of grit ($<save/dodge> or lose a round). Will always stop to hear an offer.
