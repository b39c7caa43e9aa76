# The ship: ties between suspects, the motives that grow from them, and lies.
ties:
  - text: messmates
    tags: warm
    story: $one and $other eat from one pot, and divide the pudding fairly.
  - text: castaways
    tags: warm
    story: $one and $other once spent forty days on the same rock.
  - text: lifeline
    tags: warm
    story: $one went over the side on a rope to save $other.
  - text: same street
    tags: warm
    story: $one and $other once lodged in the same street, and talk of it endlessly.
  - text: star lessons
    tags: warm
    story: $one is teaching $other the stars, a constellation a night.
  - text: shared mongoose
    tags: warm
    story: $one and $other own a mongoose, and cover for its crimes.
  - text: took blame
    tags: warm
    story: $one took a punishment that was meant for $other.
  - text: tavern plan
    tags: warm
    story: $one and $other are saving to buy a tavern together.
  - text: shanty pair
    tags: warm
    story: $one sings the verses, and $other always comes in on the chorus.
  - text: fever watch
    tags: warm
    story: $one gave $other half a water ration through the fever.
  - text: prison hulk
    tags: warm
    story: $one and $other were prisoners of war together, and shared a blanket.
  - text: barbers
    tags: warm
    story: $one and $other cut each other's hair, and trust nobody else to.
  - text: reading lessons
    tags: warm
    story: $one is teaching $other to read, from the labels on casks.
  - text: one novel
    tags: warm
    story: $one and $other are sharing a novel, torn down the spine.
  - text: same bucket
    tags: warm
    story: $one held $other's head through the first three weeks.
  - text: deck chess
    tags: warm
    story: $one and $other have kept one chess game going through two gales.
  - text: geranium
    tags: warm
    story: $one and $other give their washing water to the same geranium.
  - text: birthday
    tags: warm
    story: $one remembered $other's birthday, and produced an egg.
  - text: night terrors
    tags: warm
    story: $one talks $other through every storm, about gardening.
  - text: dry socks
    tags: warm
    story: $one gave $other the last dry socks aboard.
  - text: flogging
    tags: bitter
    story: $one carried the tale that got $other flogged.
  - text: prize money
    tags: bitter
    story: $one drew $other's share of a salvage, and drank it.
  - text: cut rope
    tags: bitter
    story: $one cut away a fallen mast with $other's brother still clinging to it.
  - text: albatross
    tags: bitter
    story: $one shot an albatross, and $other blames a friend's drowning on it.
  - text: left ashore
    tags: bitter
    story: $one once let a ship sail, knowing $other was still on the beach.
  - text: loaded dice
    tags: bitter
    story: $one won $other's sea chest with dice that have since gone overboard.
  - text: crushed hand
    tags: bitter
    story: $one let go a rope, and it cost $other two fingers.
  - text: old enemies
    tags: bitter
    story: $one and $other fought on opposite sides, and have not stopped.
  - text: crossing prank
    tags: bitter
    story: $one shaved $other's head at the equator, and enjoyed it too much.
  - text: port sweetheart
    tags: bitter
    story: $one and $other discovered that they were writing to the same sweetheart.
  - text: called coward
    tags: bitter
    story: $one tells everybody where $other hid during the storm.
  - text: water thief
    tags: bitter
    story: $one accused $other of stealing water, before the whole ship.
  - text: snoring
    tags: bitter
    story: $one snores, eleven inches from $other's ear.
  - text: eaten pet
    tags: bitter
    story: $one ate $other's tortoise during a calm, and praised it.
  - text: rude song
    tags: bitter
    story: $one made up a song about $other, and the whole ship knows it.
  - text: dry berth
    tags: bitter
    story: $one bribed a clerk, and got the dry berth promised to $other.
  - text: last boat
    tags: bitter
    story: $one once took the last place in a boat, over $other's fingers.
  - text: bad cargo
    tags: bitter
    story: $one sold $other a share in a ship that had already sunk.
  - text: diary read
    tags: bitter
    story: $one read $other's diary aloud, to pass a wet afternoon.
  - text: lawsuit
    tags: bitter
    story: $one and $other have been at law for years over a rowing boat.
  - text: deserter
    tags: blackmail
    story: $one knows which navy $other deserted, and is paid weekly.
  - text: false papers
    tags: blackmail
    story: $one holds $other's real papers, and hires them back at each port.
  - text: contraband
    tags: blackmail
    story: $one found what $other is smuggling, and takes half for silence.
  - text: fever port
    tags: blackmail
    story: $one knows that $other slipped out of quarantine, and charges for it.
  - text: second wedding
    tags: blackmail
    story: $one attended both of $other's weddings, and is paid to forget one.
  - text: bought certificate
    tags: blackmail
    story: $one knows who really sat $other's examinations, and collects monthly.
  - text: bought release
    tags: debt
    story: $one secretly bought $other out of debtors' prison, at ruinous interest.
  - text: card debts
    tags: debt
    story: $one has quietly lost the next three voyages' earnings to $other.
  - text: ransom
    tags: debt
    story: $one bought $other back from corsairs, and has not been repaid.
  - text: passage money
    tags: debt
    story: $one paid $other's way aboard, and is quietly charging interest by the mile.
  - text: lost venture
    tags: debt
    story: $one borrowed $other's savings to ship ice, by the southern route.
  - text: pawned heirloom
    tags: debt
    story: $one pawned $other's family silver, and still owes for it.
  - text: middle watch
    tags: affair
    story: $one and $other, against ship's articles, meet behind the hen coops.
  - text: runaways
    tags: affair
    story: $one and $other mean to elope at landfall, and pretend to be strangers.
  - text: spouse ashore
    tags: affair
    story: $one, who has a spouse ashore, is wearing $other's ring on a string.
  - text: knocking code
    tags: affair
    story: $one and $other knock goodnight through a bulkhead, and deny it by day.
  - text: staged quarrels
    tags: affair
    story: $one and $other quarrel in public, to hide that they are lovers.
  - text: old flame
    tags: affair
    story: $one jilted $other years ago; since the equator, it is on again.
  - text: two ports
    tags: kinship
    story: $one and $other share a father, who kept a family in two ports.
  - text: changed names
    tags: kinship
    story: $one and $other are siblings, who each ran away under a new name.
  - text: pirate blood
    tags: kinship
    story: $one and $other conceal that they are a notorious pirate's grandchildren.
  - text: foundlings
    tags: kinship
    story: $one and $other own halves of one foundling's token, and tell nobody.
  - text: feuding cousins
    tags: kinship
    story: $one and $other are cousins, forbidden by both families to speak.
  - text: disowned
    tags: kinship
    story: $one was struck from the family tree; $other, still in it, secretly writes.
  - text: mutineers
    tags: old-crime
    story: $one and $other once set a captain adrift, with one oar.
  - text: wreckers
    tags: old-crime
    story: $one and $other showed the false light that wrecked a packet.
  - text: scuttled ship
    tags: old-crime
    story: $one and $other sank a ship for the insurance, thinking it empty.
  - text: pay chest
    tags: old-crime
    story: $one and $other robbed a pay chest, and let the sentry hang.
  - text: short straw
    tags: old-crime
    story: $one and $other rigged the drawing of straws in an open boat.
  - text: marooners
    tags: old-crime
    story: $one and $other left a partner on a sandbank, and kept the pearls.

motives:
  - text: $victim meant to denounce $other to the authorities at landfall. $culprit does not abandon a shipmate, and did not consult one either.
    tags: warm
  - text: $victim had hounded $other for weeks, and two nights ago $culprit found $other at the rail, staring down. That decided it.
    tags: warm
  - text: $victim knew that $culprit once sold $other's name to a press gang, and was going to tell. $culprit could not have borne to be hated there.
    tags: warm
  - text: $victim had promised to speak for $other at the inquiry in port. With that testimony $other would win, and $culprit be beached for good.
    tags: bitter
  - text: $victim saw $culprit sawing at a rope that $other would trust, and gave $culprit until morning to confess it.
    tags: bitter
  - text: $culprit had hidden stolen goods in $other's bedding, to get $other hanged. $victim had watched, and had quietly moved them back.
    tags: bitter
  - text: $victim saw a blackmail payment pass between $culprit and $other, and meant to report both at landfall.
    tags: blackmail
  - text: $victim learnt the secret that lies between $culprit and $other, and wanted a share. There was not enough in it for three.
    tags: blackmail
  - text: $victim offered to end the blackmail by making everything public, and thought that $culprit and $other would both be grateful.
    tags: blackmail
  - text: $victim held the only note of the debt between $culprit and $other, and would not let $culprit alter a figure.
    tags: debt
  - text: One smuggled parcel would have cleared the debt between $culprit and $other. $victim found it, and was going to tell the customs.
    tags: debt
  - text: $victim had cheated $culprit of the money at stake in the debt with $other. Yesterday $culprit opened the bag, and found musket balls.
    tags: debt
  - text: $victim knew about $culprit and $other, and had written a letter about it, to go ashore with the pilot.
    tags: affair
  - text: $victim had persuaded $other to leave the ship at the next port, alone. $culprit heard it through a bulkhead.
    tags: affair
  - text: $victim knew of the affair, and was using it to make a servant of $other. $culprit watched it for three weeks.
    tags: affair
  - text: $victim recognised the family likeness between $culprit and $other. There is a reward out for anyone of that blood.
    tags: kinship
  - text: $victim once marooned a parent of $other's, and told it as a funny story, not knowing that $culprit belongs to the same family.
    tags: kinship
  - text: $victim could prove that $culprit and $other are kin, which would halve an inheritance that $culprit has already spent.
    tags: kinship
  - text: $victim witnessed the old crime of $culprit and $other, and had been trying all voyage to place their faces. Yesterday it came.
    tags: old-crime
  - text: $other wrote a confession during the last storm, and gave it to $victim. The weather cleared, and $victim refused $culprit's request to burn it.
    tags: old-crime
  - text: $victim had bought a dead sailor's journal, which names $culprit and $other. $victim was a slow reader, but had nearly reached the page.
    tags: old-crime

lies:
  - text: $one claims that $other has been secretly provisioning a boat.
    reason: cover for some biscuit and cheese that have gone missing
    exposed: $witness has checked every boat, and found only $one's crumbs.
  - text: $one swears that $other drew a knife on $victim last Sunday.
    reason: get even for a joke made at dinner
    exposed: $witness was there. $other was cutting $victim a slice of pudding.
  - text: $one says that $other dropped a heavy bundle overboard before dawn.
    reason: account for a splash that was really smuggled goods
    exposed: $witness saw the bundle go, and it was $one who dropped it.
  - text: $one says that $other mutters about $victim while asleep.
    reason: get a detested neighbour moved to another berth
    exposed: $witness has lain awake near $other for weeks, and heard only snoring.
  - text: $one whispers that $other's last ship also lost somebody, in just this way.
    reason: pass on the name of jinx to someone else
    exposed: $witness has a newspaper showing that the ship came home with all well.
  - text: $one shows a black spot, supposedly sent by $other to $victim.
    reason: win a wager on who will be arrested first
    exposed: $witness can fit the paper to a hole in $one's almanac.
  - text: $one claims that $other was at $victim's sea chest on Monday.
    reason: explain away a lock broken while hunting for drink
    exposed: $witness helped $one bandage a hand cut on that very lock.
  - text: $one says that $other offered good money for a false alibi.
    reason: look honest, and be made a paid informer
    exposed: $witness heard that conversation. It was $one asking $other for a loan.
