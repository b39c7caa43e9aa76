# The manor: names, roles and manners of the suspects, and how they help or hinder.
name:
  - Evelyn Strake
  - Jocelyn Pomfret
  - Leslie Varley
  - Beverley Quill
  - Hilary Daunt
  - Vivian Orme
  - Laurie Fenwick
  - Sidney Tarrant
  - Carol Ingleby
  - Meredith Shaw
  - Aubrey Lisle
  - Jo Uttley
  - Valentine Roke
  - Esme Cardew
  - Ray Maltravers
  - Robin Achurch
  - Clare Nugent
  - Jess Harbottle
  - Dana Wycombe
  - Noel Bassett
  - Frankie Mostyn
  - Ashley Yelland
  - Sasha Zeller
  - Kim Jerrold
  - Toni Everard
  - Billie Kemble
  - Gerry Plimsoll
  - Alex Thorold
  - Pat Crispe
  - Romilly Speke

roles:
  - text: heir
    place: the long gallery
    look: Nine generations of the same nose; moneylenders' letters are tucked behind one portrait.
    want:
      - an advance on the inheritance, by Friday
      - to give it all up and breed spaniels
    secret:
      - Has sold the best paintings and hung copies.
      - Has promised the house to three different moneylenders.
  - text: steward
    place: the estate office
    look: Ledgers to the ceiling, and a board of labelled keys to every room.
    want:
      - the roof mended before it joins the cellar
      - a pension, in writing, with witnesses
    secret:
      - Draws wages for two footmen who do not exist.
      - Lets the house to strangers whenever the family is away.
  - text: cook
    place: the kitchen
    look: Copper pans, a dwindling ham, and a slate listing every tray sent up.
    want:
      - to know who is raiding the larder
      - a post in town, with a stove that draws
    secret:
      - Lost all sense of taste six years ago.
      - Buys the celebrated game pie from a farm down the road.
  - text: physician
    place: the sickroom
    look: A locked bag on the washstand; the bottles are marked at yesterday's level.
    want:
      - a rich patient with something slow
      - a volunteer for a new cure involving snow
    secret:
      - Practises on a dead uncle's diploma.
      - Keeps the best-paying patient very slightly ill.
  - text: gardener
    place: the potting shed
    look: Pots in ranks, a warm stove, and a cash box buried in the peat.
    want:
      - coal enough to keep the pineapples alive
      - a rose named after the person who bred it
    secret:
      - Sells the hothouse grapes and blames wasps.
      - Stole the prize orchid from a rival, under a hat.
  - text: tutor
    place: the schoolroom
    look: Inky desks and a dented globe; the children's diaries miss nothing.
    want:
      - a good reference and a long way to take it
      - the twins found before they do it again
    secret:
      - Keeps one lesson ahead of the pupils, on good days.
      - Writes lurid novels about the family, under another name.
  - text: lawyer
    place: the study
    look: Deed boxes on every chair; the grate is choked with paper ash.
    want:
      - one signature, from somebody who keeps leaving the room
      - to reach town before a certain audit
    secret:
      - Has lost the title deeds to the house.
      - Put the family trust into a canal that was never dug.
  - text: secretary
    place: the morning room
    look: Unsent post fills the tray; the blotter can be read in a mirror.
    want:
      - eight months of unpaid salary
      - to be asked for an opinion, just once
    secret:
      - Signs the family's name better than the family does.
      - Sells dinner table talk to a scandal sheet.
  - text: poor relation
    place: the box room
    look: A darning chair among trunks, wedged against a usefully thin wall.
    want:
      - a chair nearer the fire
      - an invitation to stay until spring, or for ever
    secret:
      - Is no relation at all, and came to the wrong funeral.
      - Is very rich, and is testing everybody.
  - text: painter
    place: the north studio
    look: Canvases face the wall; a sketchbook catches everyone off guard.
    want:
      - a sitter who can bear a likeness
      - the fee for a portrait already hung in the lavatory
    secret:
      - Forges old masters, and has sold one to this house.
      - Cannot do hands, and pays a child to put them in.
  - text: groom
    place: the stables
    look: Warm straw, six restless horses, and betting slips in the corn bin.
    want:
      - the old hunter spared from the knacker
      - a stake to open a livery yard
    secret:
      - Races the family's best horse under another name.
      - Overturned the carriage last spring, and invented the highwayman.
  - text: explorer
    place: the trophy room
    look: Glass eyes on every wall; a frank diary is stitched inside the bear.
    want:
      - a backer for one more expedition
      - somebody to sit through all the maps
    secret:
      - Spent the famous lost years in a seaside boarding house.
      - Left a partner on the ice, and took the sledge.
  - text: medium
    place: the red parlour
    look: Drawn curtains and a round table; black thread trails from the chandelier.
    want:
      - a sitting tonight, with everybody present
      - a lock of hair from each member of the household
    secret:
      - Pays the servants for what the spirits know.
      - Heard a real voice last week, and has not slept since.
  - text: pianist
    place: the music room
    look: Scores lie in drifts; a hoard of spoons deadens the piano's low notes.
    want:
      - a patron who does not hum along
      - a warm room and gloves before the recital
    secret:
      - Owes the famous sonata to a dead pupil.
      - Pockets a spoon at every great house, and has nearly a set.
  - text: librarian
    place: the library
    look: A rolling ladder, false book spines, and a razor left in an atlas.
    want:
      - volume nine, borrowed by a guest and never seen again
      - to finish the catalogue before the mice do
    secret:
      - Razors out the coloured plates and sells them.
      - Has found proof that the family does not own the house.
  - text: gamekeeper
    place: the gun room
    look: Oiled racks, a wet spaniel, and a game book with a page gone.
    want:
      - the guests kept from shooting any more beaters
      - help getting fodder to the deer
    secret:
      - Is also the district's most wanted poacher.
      - Has tamed the fox that the hunt has chased for years.

manner:
  - Straightens ornaments that were already straight
  - Gets your name wrong, differently each time
  - Has not slept, and starts at footsteps
  - Takes the spot nearest the fire, always
  - Says "how amusing" without moving a muscle
  - Gentle, and will speak ill of nobody
  - Finishes your sentences, incorrectly
  - Treats the whole affair as a delightful game
  - Complains of a draught nobody else feels
  - Pauses at doors, then snatches them open
  - Cold, exact, and remembers everything you said
  - Is bravely unwell
  - Answers only the exact question asked
  - Keeps a hand over a trembling wrist
  - Begins everything with "I never gossip"
  - Taps the barometer and sighs
  - Mouths each answer once before risking it aloud
  - Grows more polite when angry
  - Eats steadily from a pocket
  - Has a theory, and a diagram

price:
  - only behind a locked door, with the keyhole stuffed
  - for a full scuttle of coal
  - once a compromising letter is fetched from the post tray
  - to anyone properly introduced
  - under cover of loud piano playing
  - in return for a bedroom door that locks
  - on a promise to be left out of the report
  - while being helped to search for a lost cat
  - after the second glass of the good port
  - to whoever takes the blame for a broken vase
  - as a story about a friend of a friend
  - only in the middle of a game of charades
  - once the investigators have shared a suspicion of their own
  - for a small loan, never to be mentioned again
  - to someone who will sit up in the haunted room
  - in a temper, if called unobservant

resource:
  - the housekeeper's ring of keys, for one hour
  - a priest hole behind the dining room panelling
  - a speaking tube that carries both ways
  - two pairs of snowshoes from the attic
  - a plan of the servants' passages, with creaks marked
  - a scullery maid who is never noticed
  - first look at the contents of the wastepaper baskets
  - a dumb waiter big enough for one
  - a spyhole behind the eyes of an ancestor
  - a dinner gong rung early, to empty the bedrooms

complication:
  - Is fogged with laudanum, and lucid only in snatches.
  - Has lost all voice to a cold, and mimes.
  - Will say nothing without a witness present.
  - Is conducting a rival investigation, badly.
  - Faints at any mention of $victim.
  - Means to try the drifts on foot tomorrow morning.
  - Claims to be next, and goes everywhere with a loaded pistol.
  - Mistakes one investigator for a long-lost sweetheart.
  - Is guarded by a small and tireless dog.
  - Has friends at court, and is listing your impertinences.
  - Sleepwalks, and claims to remember nothing of any night.
  - Once met an investigator, and remembers the unpaid bill.

threats:
  - text: $one has the investigators moved to the bedroom with the broken window.
    tags: minor
  - text: $one sends the investigators' boots to be cleaned, indefinitely.
    tags: minor
  - text: $one lets it be known that the investigators count the spoons.
    tags: minor
  - text: $one crosses the bell wires, so that the investigators keep summoning the nursery.
    tags: minor
  - text: $one listens at the door of every interview, with a cough.
    tags: minor
  - text: $one tells the children that the investigators love being ambushed.
    tags: minor
  - text: $one slides a roof's worth of snow onto an investigator.
    tags: minor
  - text: $one puts the clocks forward, so that the investigators miss a meeting.
    tags: minor
  - text: $one fills the investigators' warming pan with herring.
    tags: minor
  - text: $one sends an unsigned invitation to the attic, where nobody comes.
    tags: minor
  - text: $one feeds the investigators' notes to the drawing room fire.
    tags: serious
  - text: $one hides a pearl necklace in an investigator's bed, then suggests a search.
    tags: serious
  - text: $one locks the investigators in the wine cellar for three hours.
    tags: serious
  - text: $one has the servants scrub every trace from $scene.
    tags: serious
  - text: $one laces the investigators' soup with laudanum; $<save/endure hard> or sleep through six hours.
    tags: serious
  - text: $one waxes the top stair; $<save/dodge easy> or take $<1d6 damage/bludgeoning>.
    tags: serious
  - text: $one gets the next witness confined to bed, with no visitors.
    tags: serious
  - text: $one forges a letter exposing the investigators as confidence tricksters.
    tags: serious
  - text: $one warns the servants that whoever talks will leave without a reference.
    tags: serious
  - text: $one lets two mastiffs into the investigators' corridor; $<2 hit dice> each.
    tags: serious
  - text: $one stops the investigators' chimney; $<save/endure> against fumes or lie senseless for six hours.
    tags: grave
  - text: $one bolts the investigators out in the blizzard; $<1d6 damage/cold> each $<turn>.
    tags: grave
  - text: $one saws at the chandelier rope; $<save/dodge> or take $<3d6 damage/bludgeoning>.
    tags: grave
  - text: $one rigs a fowling piece to the investigators' door; $<2d6 damage/piercing>.
    tags: grave
  - text: $one lures the investigators onto thin ice; $<save/dodge> or go under, $<1d6 damage/cold> each round.
    tags: grave
  - text: $one challenges an investigator to pistols, and loads only one with ball.
    tags: grave
  - text: $one persuades the household to lock the investigators up as the obvious outsiders.
    tags: grave
  - text: $one sets the investigators' bed curtains alight, and takes the door key.
    tags: grave
  - text: $one topples a stone urn from the parapet; $<save/dodge> or take $<3d6 damage/bludgeoning>.
    tags: grave
  - text: $one shuts an investigator in the priest hole, with air for an hour.
    tags: grave
