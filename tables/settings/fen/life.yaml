# What the fen eats and sells, and what is met on its paths, whatever the trouble.
village-fare:
  - {text: pease pudding, price: 3 cp}
  - {text: eel pie, price: 8 cp}
  - {text: smoked eel and pickles, price: 6 cp}
  - {text: stewed eels in parsley liquor, price: 7 cp}
  - {text: "elver cake, fried in bacon fat", price: 5 cp}
  - {text: baked pike with horseradish, price: 2 sp}
  - {text: tench in jelly, price: 9 cp}
  - {text: "bream, mostly bones", price: 3 cp}
  - {text: roast wigeon and turnips, price: 2 sp}
  - {text: a brace of roast snipe, price: 3 sp}
  - {text: coot stew, price: 4 cp}
  - {text: "goose, with sage and onion", price: 4 sp}
  - {text: turnips in goose dripping, price: 1 cp}
  - {text: "plovers' eggs, three", price: 1 sp}
  - {text: a pickled duck egg, price: 1 cp}
  - {text: cockles in vinegar, price: 2 cp}
  - {text: buttered samphire, price: 3 cp}
  - {text: "crayfish, a bowlful", price: 8 cp}
  - {text: "dumplings, floaters or sinkers", price: 2 cp}
  - {text: bacon and onion roll, price: 5 cp}
  - {text: watercress soup, price: 2 cp}
  - {text: celery and hard white cheese, price: 4 cp}
  - {text: chine stuffed with parsley, price: 1 sp}
  - {text: cranberry tart, price: 4 cp}
  - {text: baked duck-egg custard, price: 3 cp}
  - {text: "bog-myrtle ale, a quart", price: 3 cp}
  - {text: "small beer, brown as the $water", price: 1 cp}
  - {text: hot elder wine, price: 6 cp}
  - {text: water-mint tea, price: 1 cp}
  - {text: "brandy, found floating", price: 2 sp}

village-wares:
  add:
    - {text: "mud pattens, a pair", price: 6 sp}
    - {text: "ash stilts, a pair", price: $<1 gp>}
    - {text: "vaulting pole, $<twelve feet>", price: 8 sp}
    - {text: "eel spear, five-pronged", price: $<3 gp>}
    - {text: wicker eel trap, price: 4 sp}
    - {text: greased thigh boots, price: $<4 gp>}
    - {text: watertight eelskin pouch, price: 7 sp}
    - {text: "boathook, ash-shafted", price: 2 sp}
    - {text: "rushlights, two dozen", price: 1 sp}
    - {text: "dry turves, a sack", price: 5 cp}
    - {text: "myrtle rub, against midges", price: 3 cp}
    - {text: "fowling net, with lead weights", price: $<2 gp>}
    - {text: duck call, price: 2 sp}
    - {text: fog horn, price: $<1 gp>}
    - {text: "sounding line, $<sixty feet>", price: 9 sp}
    - {text: drag hook and rope, price: $<2 gp>}
    - {text: "bladder floats, a pair", price: 3 sp}
    - {text: "reed cape, for rain or hiding", price: 5 sp}
    - {text: "boat pitch, a pot", price: 4 sp}
    - {text: "live leeches, a jar of six", price: 6 sp}

village-days:
  - $one is hauling a sick calf home on a hurdle. Whoever takes an end is told a true rumour on the way.
  - A cow is bogged to the shoulders. Getting it out takes an hour and a rope, and earns the loan of a punt from $one.
  - $one and $other meet on a single plank, both laden, and neither will back up. Whoever is given the way owes the party a favour.
  - Fog comes down. The party may wait an hour, or press on and arrive at the wrong house, unheard and unexpected.
  - An empty punt drifts by with a dinner in it. $one, marooned on a reed bed, will repay a rescue with a day's poling.
  - Children are vaulting a dyke, and dare the party ($<save/dodge> or fall in). They will run errands all day for anyone who tries.
  - Three planks are up for mending. Going round takes $<two turns>. Helping takes three, and $one tells who has passed today.
  - A trap lies stranded by the path, full of eels worth 8 sp. It bears the mark of $one, who is watching from the reeds.
  - A pedlar's boat is aground and tilting. For a shove, he gives a lantern or a coil of rope, and the news from $town.
  - $one has found a bronze sword in the mud, and thinks it unlucky. It is worth $<30 gp>, and goes for any good spade.
  - Water is spurting through a mole run in the bank. An hour's digging now saves the garden of $one, who will then refuse the party nothing reasonable.
  - A funeral punt is short of a rower. Whoever takes the oar sits beside $one at the meal afterwards, and may ask anything.
  - Reed cutters are at their noon cheese and onions. They swap a rumour for any news, and two for anything to drink.
  - {text: "A swan has nested on the $track. $one has waited an hour to get by, and will carry the party's packs all day if it is shifted.", foe: Cob swan}
  - {text: "A swan has a fishing line round its wing, and attacks all helpers. Freeing it unhurt earns the Crown's bounty of $<5 gp>, paid at $inn.", foe: Cob swan}
  - {text: "A bull stands on the only dry ground, under a willow with $one in it. Somebody must draw it off while $one climbs down.", foe: Marsh bull}
  - {text: "A dog is swimming back with a duck, and a long ripple is gaining on it. $one shouts an offer of $<5 gp> for the dog.", foe: Great pike}
  - {text: "1d4+1 strangers are painting out the name on a punt that belongs to $one. They offer $<3 gp> for the party's silence.", foe: Boat thief}
  - {text: "1d3 adders bask on a dropped coat. Its pocket holds 9 sp and the door key of $one.", foe: Fen adder}
  - {text: "The $track has sagged into warm, thigh-deep water, where leeches swarm. Going round takes $<two turns>. Any brought out alive fetch $<2 gp> a jar.", foe: Leech swarm}

village-nights:
  - A lantern is going round in circles out in the reeds. $one is lost, and will give supper and beds to whoever calls out directions.
  - The eels are running over the wet grass. $one needs hands and sacks at once, and pays in a week's smoked eel.
  - Muffled oars stop close by. A voice offers $<5 gp> to anyone who will carry two kegs to $inn and ask nothing.
  - $one and $other are talking low in a moored punt. A listener who keeps still for $<a turn> overhears a true rumour. A cough ends it.
  - Fog hides the planks. The party may crawl, doubling the journey, or walk, and the leader must $<save/notice> or go in with the lantern.
  - A bittern booms. $one, lying out to see it, begs the party to douse their light, and in return will watch any path until dawn.
  - A pale flame hovers over the mud. It is marsh gas, and a torch brought near sets off a flash that draws every neighbour to the door.
  - $one is asleep in a drifting punt, with a jug. Towed home quietly, $one will vouch for the party to anybody.
  - A turf stack is smouldering beside the home of $one. The party can pull it apart now and be thanked, or raise the alarm and empty the house.
  - Water is rising over the $track. The party can wade now, soaking their packs, or share a mound for an hour with $one, who talks.
  - $one is spearing fish by torchlight in water claimed by $other, and offers half the catch to anyone who will keep lookout.
  - A child in a nightshirt is out after a pet duck. Carrying both home opens the door of $one to the party at any hour.
  - Roosting geese cover the way. Creeping through takes $<two turns>. Hurrying puts them up, and tells the whole village where the party is.
  - {text: "1d4+1 figures are cutting mooring ropes and gathering the boats into a string. They have not seen the party, and their own boat is unguarded.", foe: Boat thief}
  - {text: "A stranger with a lamp offers a short cut for a penny. It leads to soft mud and 1d4 friends. Asked any villager's name, he runs.", foe: Boat thief}
  - {text: "Something large is breathing on the path ahead. It is a strayed bull, asleep, and $one will pay $<4 gp> to have it led home.", foe: Marsh bull}
  - {text: "A night line thrashes, and drags its stake towards the water. The pike on it is worth $<6 gp> at $inn, if anyone can land it.", foe: Great pike}
  - {text: "A sow is rooting up the bank, and water has begun to seep through. Driving her off now saves the neighbours a flood, and they know it.", foe: Reed sow}
  - {text: "$one is on the roof of a hen house, which a wild sow is dismantling. A thrown supper would draw her off for $<a turn>.", foe: Reed sow}
  - {text: "A purse with $<8 gp> glints under a broken plank, in water that crawls with leeches. It was dropped by $one, who would give half.", foe: Leech swarm}

village-foes:
  add:
    - text: Cob swan
      hd: 1
      attack: wing $<1d4/bludgeoning>
      morale: 10
      nature: beast
      size: small
      moves: fly
      trick: Whoever it hits on a plank or in a boat must $<save/dodge> or fall in. A cloak over its head quiets it until removed.
    - text: Marsh bull
      hd: 3
      attack: horns $<1d8/piercing>
      harm: piercing
      morale: 8
      role: brute
      nature: beast
      size: large
      trick: Charges whoever runs. Led onto soft ground, it sticks for $<a turn>.
    - text: Great pike
      hd: 2
      attack: bite $<1d6/piercing>
      harm: piercing
      morale: 7
      role: lurker
      nature: beast
      moves: swim
      trick: Strikes at whatever shines or splashes most, and will chase a thrown spoon for a round.
    - text: Boat thief
      hd: 1
      attack: boathook $<1d6/piercing>
      harm: piercing
      armour: leather
      morale: 6
      trick: Hooks an ankle instead of wounding ($<save/dodge> or fall), and runs. If caught, trades a true rumour for freedom.
    - text: Fen adder
      hd: 0
      attack: bite $<1d2/piercing>
      harm: piercing
      morale: 5
      role: lurker
      nature: beast
      size: tiny
      trick: Whoever is bitten must $<save/endure> or limp at half speed until dawn. Leaves if the ground is stamped on for $<a turn>.
    - text: Leech swarm
      hd: 1
      attack: bites $<1d3/piercing>
      harm: piercing
      morale: 12
      role: swarm
      nature: beast
      size: small
      moves: swim
      trick: After a hit it bites each round without a roll, until salted, scorched or picked off on dry land. It will not touch greased skin.
    - text: Reed sow
      hd: 2
      attack: bite $<1d6/slashing>
      harm: slashing
      morale: 8
      role: brute
      nature: beast
      trick: Bursts out of the reeds from a new side each round. Stops to eat any food thrown down.
