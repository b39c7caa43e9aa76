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
  - Morgan Aldous
  - Lindsay Brabazon
  - Sam Corbould
  - Darcy Delahaye
  - Chris Eversley
  - Freddie Fanshawe
  - Georgie Gascoyne
  - Hollis Huxtable
  - Ira Illingworth
  - Jamie Jephson
  - Kit Kenward
  - Lee Lovibond
  - Marion Meynell
  - Nicky Norreys
  - Ollie Ogilvy
  - Perry Prideaux
  - Blair Quennell
  - Rowan Rattray
  - Shirley Sackville
  - Terry Trelawny
  - Averil Urquhart
  - Val Vereker
  - Wyn Wraxall
  - Charlie Yeo
  - Lou Zouche
  - Bobbie Ancrum
  - Cass Blount
  - Drew Chetwynd
  - Ellis Dymoke
  - Fran Ferrars
  - Gale Glossop
  - Max Hepworth
  - Lyn Lascelles
  - Nat Molyneux
  - Ronnie Oakeshott
  - Sandy Dalrymple

roles:
  - text: heir
    place: the long gallery
    look: Nine generations of the same nose; moneylenders' letters are tucked behind one portrait.
    want:
      - an advance on the inheritance, by Friday
      - to give it all up and breed spaniels
      - one room in the house without an ancestor in it
    secret:
      - Has sold the best paintings and hung copies.
      - Has promised the house to three different moneylenders.
      - Was swapped in the cradle, and pays the old nurse monthly.
  - text: steward
    place: the estate office
    look: Ledgers to the ceiling, and a board of labelled keys to every room.
    want:
      - the roof mended before it joins the cellar
      - a pension, in writing, with witnesses
      - the family made to read one page of the accounts
    secret:
      - Draws wages for two footmen who do not exist.
      - Lets the house to strangers whenever the family is away.
      - Has sold the lead off the roof, and blames the weather.
  - text: cook
    place: the kitchen
    look: Copper pans, a dwindling ham, and a slate listing every tray sent up.
    want:
      - to know who is raiding the larder
      - a post in town, with a stove that draws
      - one dinner eaten while it is hot
    secret:
      - Lost all sense of taste six years ago.
      - Buys the celebrated game pie from a farm down the road.
      - Has been serving the same stockpot since a rat went missing near it.
  - text: physician
    place: the sickroom
    look: A locked bag on the washstand; the bottles are marked at yesterday's level.
    want:
      - a rich patient with something slow
      - a volunteer for a new cure involving snow
      - a meal at which nobody describes a rash
    secret:
      - Practises on a dead uncle's diploma.
      - Keeps the best-paying patient very slightly ill.
      - Prescribes one coloured water for everything, at nine different prices.
  - text: gardener
    place: the potting shed
    look: Pots in ranks, a warm stove, and a cash box buried in the peat.
    want:
      - coal enough to keep the pineapples alive
      - a rose named after the person who bred it
      - the peacocks to meet with an accident
    secret:
      - Sells the hothouse grapes and blames wasps.
      - Stole the prize orchid from a rival, under a hat.
      - Grows something behind the tomatoes that the excise would burn.
  - text: tutor
    place: the schoolroom
    look: Inky desks and a dented globe; the children's diaries miss nothing.
    want:
      - a good reference and a long way to take it
      - the twins found before they do it again
      - one hour of silence, paid
    secret:
      - Keeps one lesson ahead of the pupils, on good days.
      - Writes lurid novels about the family, under another name.
      - Sat the eldest child's examinations, in a short jacket.
  - text: lawyer
    place: the study
    look: Deed boxes on every chair; the grate is choked with paper ash.
    want:
      - one signature, from somebody who keeps leaving the room
      - to reach town before a certain audit
      - a client who takes advice as well as paying for it
    secret:
      - Has lost the title deeds to the house.
      - Put the family trust into a canal that was never dug.
      - Was struck off eight years ago, and has not liked to say.
  - text: secretary
    place: the morning room
    look: Unsent post fills the tray; the blotter can be read in a mirror.
    want:
      - eight months of unpaid salary
      - to be asked for an opinion, just once
      - a pen that nobody else borrows
    secret:
      - Signs the family's name better than the family does.
      - Sells dinner table talk to a scandal sheet.
      - Burns any letter that looks like work, including one from the palace.
  - text: poor relation
    place: the box room
    look: A darning chair among trunks, wedged against a usefully thin wall.
    want:
      - a chair nearer the fire
      - an invitation to stay until spring, or for ever
      - a present that has not belonged to somebody else
    secret:
      - Is no relation at all, and came to the wrong funeral.
      - Is very rich, and is testing everybody.
      - Has been pawning the contents of the box room, trunk by trunk.
  - text: painter
    place: the north studio
    look: Canvases face the wall; a sketchbook catches everyone off guard.
    want:
      - a sitter who can bear a likeness
      - the fee for a portrait already hung in the lavatory
      - ten minutes of north light without snow in it
    secret:
      - Forges old masters, and has sold one to this house.
      - Cannot do hands, and pays a child to put them in.
      - Hides a rude picture under every portrait, and the varnish is thinning.
  - text: groom
    place: the stables
    look: Warm straw, six restless horses, and betting slips in the corn bin.
    want:
      - the old hunter spared from the knacker
      - a stake to open a livery yard
      - somebody to sit up with a mare in foal
    secret:
      - Races the family's best horse under another name.
      - Overturned the carriage last spring, and invented the highwayman.
      - Sold the black gelding, and has been dyeing a brown one.
  - text: explorer
    place: the trophy room
    look: Glass eyes on every wall; a frank diary is stitched inside the bear.
    want:
      - a backer for one more expedition
      - somebody to sit through all the maps
      - a mountain, however small, named in gratitude
    secret:
      - Spent the famous lost years in a seaside boarding house.
      - Left a partner on the ice, and took the sledge.
      - Made up a river, which is now in the atlas.
  - text: medium
    place: the red parlour
    look: Drawn curtains and a round table; black thread trails from the chandelier.
    want:
      - a sitting tonight, with everybody present
      - a lock of hair from each member of the household
      - a spirit guide with better conversation
    secret:
      - Pays the servants for what the spirits know.
      - Heard a real voice last week, and has not slept since.
      - Is wanted in three spa towns, under three names.
  - text: pianist
    place: the music room
    look: Scores lie in drifts; a hoard of spoons deadens the piano's low notes.
    want:
      - a patron who does not hum along
      - a warm room and gloves before the recital
      - the piano tuned, or else burnt for warmth
    secret:
      - Owes the famous sonata to a dead pupil.
      - Pockets a spoon at every great house, and has nearly a set.
      - Cannot read music, and is running out of excuses.
  - text: librarian
    place: the library
    look: A rolling ladder, false book spines, and a razor left in an atlas.
    want:
      - volume nine, borrowed by a guest and never seen again
      - to finish the catalogue before the mice do
      - to catch whoever marks places with bacon
    secret:
      - Razors out the coloured plates and sells them.
      - Has found proof that the family does not own the house.
      - Ruined the priceless psalter with cocoa, and shows visitors a copy.
  - text: gamekeeper
    place: the gun room
    look: Oiled racks, a wet spaniel, and a game book with a page gone.
    want:
      - the guests kept from shooting any more beaters
      - help getting fodder to the deer
      - a dry pair of stockings before March
    secret:
      - Is also the district's most wanted poacher.
      - Has tamed the fox that the hunt has chased for years.
      - Buys the pheasants by rail, the night before each shoot.
  - text: butler
    place: the pantry
    look: Silver sleeps in green baize; a wine glass stands ready against the wall.
    want:
      - the gong obeyed, just once
      - a small hotel by the sea, with no bells
      - the return of a fish slice, no questions asked
    secret:
      - Learnt the work from a play, while on the run.
      - Has drunk the famous cellar, from the back forwards.
      - Holds the mortgage on the house, through a nominee.
  - text: housekeeper
    place: the linen room
    look: Sheets rise in numbered stacks; a notebook records who slept in which.
    want:
      - a true count of the pillowcases
      - the guests to stop being found in the wrong corridors
      - one afternoon with both feet up
    secret:
      - Keeps a retired burglar in the east attic, for love.
      - Takes a tenth from every tradesman, and breaks things to order.
      - Invented the ghost, to save heating the west wing.
  - text: chaplain
    place: the vestry
    look: Damp surplices hang in a row; the poor box has a very worn hinge.
    want:
      - a congregation that is awake
      - a parish with a dry rectory
      - somebody to confess something interesting
    secret:
      - Was never ordained, and has married half the county.
      - Put the organ fund on a horse called Providence.
      - Buys sermons by the dozen from an atheist.
  - text: colonel
    place: the smoking room
    look: A battle is laid out in cruets; the medals are kept in a jeweller's box.
    want:
      - the snow attacked in a proper manner
      - a publisher for a history of one afternoon
      - somebody to play the enemy, with the mustard
    secret:
      - Won the famous battle by misreading the order to retreat.
      - Was a regimental cook, and came home in the wrong coat.
      - Sold the garrison's blankets, and an inquiry is still looking.
  - text: actor
    place: the ballroom
    look: A stage of tea chests stands half built; old notices fill a hatbox.
    want:
      - a prompter who can be trusted
      - to be recognised without having to hint
      - backing for a farewell tour, the fourth
    secret:
      - Is being paid to impersonate the guest who was really invited.
      - Is twenty years older than the playbills say.
      - Left a company stranded abroad, and took the receipts.
  - text: nurse
    place: the night nursery
    look: A rocking horse faces the corner; the medicine spoon is worn thin.
    want:
      - everybody in bed by nine, whatever their age
      - a letter from any of the children, now grown
      - another baby in the house, no matter whose
    secret:
      - Mixed up two babies once, and had to guess.
      - Owes a name for quiet nurseries to gin.
      - Sells the family's childhood letters to a biographer.
  - text: inventor
    place: the lamp room
    look: Wires run everywhere; something under a cloth is ticking and slightly warm.
    want:
      - a volunteer for the steam snowshoes
      - fifty crowns, and nobody to ask what for
      - the fire in the bathroom forgotten
    secret:
      - Keeps a small boy inside the calculating engine.
      - Took the great patent from a lodger's wastepaper basket.
      - Has stored enough blasting powder upstairs to move the house.
  - text: companion
    place: the sewing room
    look: Wool is wound in tight, furious balls; a railway guide hides under the cushion.
    want:
      - to finish one sentence
      - a day without reading aloud
      - a legacy, hinted at for nineteen years
    secret:
      - Has replaced an employer's canary four times.
      - Cheats an old lady at cards, and has bought a villa.
      - Is a jewel thief's scout, and has grown fond of the place.
  - text: banker
    place: the blue bedroom
    look: A strongbox is chained to the bed; it sounds hollow when kicked.
    want:
      - any news at all of the markets
      - to be liked by somebody who is solvent
      - a quiet word with whoever owns the fastest horse
    secret:
      - Has the whole remaining capital of the bank in one sock.
      - Came here one day ahead of a warrant.
      - Cannot do long division, and is ruled by a clerk who knows.
  - text: politician
    place: the writing room
    look: Two speeches lie on the desk, one for each side of the question.
    want:
      - the votes of everybody present, including the culprit
      - to be quoted as having stayed calm
      - a cause that nobody is against
    secret:
      - Sits for a borough that fell into the sea.
      - Takes money from both parties, and has lost track.
      - Left a secret treaty in a cab.
  - text: architect
    place: the unfinished wing
    look: Plans are held down by fallen plaster; a crack is dated in pencil, daily.
    want:
      - leave to pull down the only comfortable part
      - payment for the folly, which was meant to lean
      - everybody to stop slamming doors
    secret:
      - Knows that the new wing has no foundations.
      - Builds a private way into every client's strongroom.
      - Forgot the stairs in a town hall, and changed names.
  - text: footman
    place: the boot room
    look: Forty pairs stand in ranks; a chalked list says who tips and who does not.
    want:
      - a livery that was made for somebody this size
      - to sit down, once, in the drawing room
      - a week without carrying coal upstairs
    secret:
      - Is a reporter, and is nearly ready to print.
      - Wears the guests' clothes to dances, and is engaged under two of their titles.
      - Steams open the post, and has got some back in the wrong envelopes.
  - text: antiquary
    place: the muniment room
    look: Charters spill from a chest; some are drying over a pot of tea.
    want:
      - permission to dig up the croquet lawn
      - a rival's footnote publicly withdrawn
      - one listener who cares about drains
    secret:
      - Buries the coins the night before finding them.
      - Made up the family's first four centuries.
      - Has a bishop's bones under the bed, without permission.
  - text: neighbour
    place: the breakfast room
    look: A borrowed nightshirt airs by the fire; a boundary map has been quietly redrawn.
    want:
      - to get home, having only come to return a ladder
      - the matter of the hedge settled
      - somebody to go and feed the geese
    secret:
      - Moves the boundary stones a little every full moon.
      - Has no house any more, and lives by calling on people.
      - Has found coal under the park, and means to buy cheap.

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
  - Apologises to the furniture
  - Repeats your last three words, doubtfully
  - Wears a blanket as if it were ermine
  - Laughs a moment too late at everything
  - Corrects your grammar, even in a crisis
  - Whispers the harmless parts and booms the rest
  - Knits faster at difficult questions
  - Quotes a late aunt on every subject
  - Checks a watch, then asks you the time
  - Addresses every answer to the youngest investigator
  - Agrees warmly, then says the opposite
  - Picks threads off your sleeve while talking
  - Is forever on the point of leaving
  - Takes notes on you
  - Breathes on the window and draws in it
  - Blushes at nothing, and knows it
  - Counts points on the fingers, and runs out
  - Offers you things from other people's plates
  - Shuts both eyes to remember
  - Calls everybody "my poor friend"
  - Expects the worst, with quiet relish
  - Stands much too close, for the warmth
  - Starts a proverb, and cannot find the end
  - Pokes the fire whenever somebody else has just done it
  - Yawns when frightened
  - Asks whether that will be written down
  - Compares everything to a worse winter
  - Lays out patience, and cheats
  - Swears, then begs the nearest portrait's pardon
  - Rates each question as good or poor before answering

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
  - the laundry book, which misses nothing
  - a seat behind the screen in the servants' hall
  - a footman's livery, nearly the right size
  - the post bag, and a kettle
  - a retired bloodhound, good for one trail a day
  - the only warm room, where anybody will talk
  - a say in who sits next to whom at dinner
  - two children who will follow anyone for toffee
  - a bottle of the brandy that is kept for bishops
  - a view of the bell board, showing who rings from where

complication:
  - Is fogged with laudanum, and lucid only in snatches.
  - Has lost all voice to a cold, and mimes.
  - Will say nothing without a witness present.
  - Is conducting a rival investigation, badly.
  - text: Faints at any mention of $victim.
    when: dead
  - Means to try the drifts on foot tomorrow morning.
  - text: Claims to be next, and goes everywhere with a loaded pistol.
    when: dead
  - Mistakes one investigator for a long-lost sweetheart.
  - Is guarded by a small and tireless dog.
  - Has friends at court, and is listing your impertinences.
  - Sleepwalks, and claims to remember nothing of any night.
  - Once met an investigator, and remembers the unpaid bill.
  - Is in bed with something catching, and must be questioned through the door.
  - Has confessed already, to be helpful, and gets every detail wrong.
  - Has taken a vow of silence until the thaw, but will play charades.
  - Takes the investigators for the people who have come about the drains.
  - text: Is in such deep mourning for $victim that only notes on black-edged paper are answered.
    when: dead
  - text: Thinks that $victim staged the whole thing, and keeps winking.
    when: alive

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
    weight: 0  # It would destroy evidence. The row stays because packs refer to it.
  - text: $one locks up $scene, and drops the key in a drift; it takes two hours' digging.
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
