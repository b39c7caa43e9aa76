# The ship: names, roles and manners of the suspects, and how they help or hinder.
name:
  - Morgan Teague
  - Pat Halloran
  - Sasha Brandt
  - Jan Verhoef
  - Remy Duclos
  - Noor Haddad
  - Ade Balogun
  - Kai Makoa
  - Cruz Almeida
  - Harpreet Desai
  - Lin Shao
  - Nico Zammit
  - Jules Perrault
  - Ariel Mendes
  - Rory Gilchrist
  - Tayo Coker
  - Val Lofgren
  - Zhenya Orlov
  - Claude Aubin
  - Sam Ickford
  - Eden Whitlock
  - Bo Nyquist
  - Andrea Falco
  - Yuki Endo
  - Quinn Urquhart
  - Charlie Jago
  - Manu Tiaki
  - Deniz Yalman
  - Toni Ibarra
  - Wynn Skerry
  - Alex Trevanion
  - Robin Kinsella
  - Kit Ravenscroft
  - Frankie Dacosta
  - Jo Penhale
  - Lou Thibault
  - Dominique Sabatier
  - Marion Elphick
  - Sidney Oyelaran
  - Hilary Brannock
  - Leslie Maddern
  - Kiran Nadkarni
  - Amal Khoury
  - Wei Tsang
  - Haru Morita
  - Minh Truong
  - Ola Wisniewski
  - Camille Lemaire
  - Gerry Mulvaney
  - Billie Hocking
  - Ashley Quennell
  - Nur Rahman
  - Femi Adeyemi
  - Chidi Okafor
  - Inge Halvorsen
  - Luca Bellandi
  - Rene Vasseur
  - Blair Mactavish
  - Darcy Fanshawe
  - Jesse Coffey
  - Tam Isbister
  - Simran Dhaliwal
  - Ira Lindqvist
  - Paz Echeverria
  - Evelyn Rudkin
  - Noel Gallimore

roles:
  - text: first mate
    place: the wardroom
    look: A swinging table, numbered napkin rings, and a locker holding six hidden pistols.
    want:
      - a command, after nineteen years of waiting
      - the night watches kept awake, by any means
      - a quiet word with whoever does the impression
    secret:
      - Was dismissed from another ship for running it into a lighthouse.
      - Has sounded out six hands about a change of captain.
      - Keeps a second log, in which the captain comes off badly.
  - text: boatswain
    place: the rope locker
    look: Coils, blocks and tar pots; under fresh tar, the rope is rotten.
    want:
      - a stolen silver whistle returned
      - the rotten rigging replaced before the next blow
      - one hand aboard who can coil a rope properly
    secret:
      - Sold the new cordage in port, and tarred the old.
      - Has not dared go aloft for three years.
      - Cannot read, and has been guessing at written orders for years.
  - text: purser
    place: the slop room
    look: Shoddy trousers in bales, and an account book chained to the shelf.
    want:
      - every debt on board paid before landfall
      - forty missing cheeses explained
      - to be called generous, once, before witnesses
    secret:
      - Draws pay for three sailors who drowned last year.
      - Uses a pound weight of fourteen ounces.
      - Has lent the wages chest to a cousin with an idea.
  - text: cook
    place: the galley
    look: A brick hearth, a tub of grease, and feathers in the flour bin.
    want:
      - one onion, at any price
      - leave to kill the ship's pig, now a general favourite
      - a compliment, however small
    secret:
      - Knows what the beef really is.
      - Has kept a private hen in the flour bin all voyage.
      - Sells the best of the stores by night, through a scuttle.
  - text: surgeon
    place: the sick bay
    look: Saws in a rack, an empty cot, and a chest of numbered bottles.
    want:
      - the crew made to eat their limes
      - an interesting case, for a change
      - the return of a borrowed saw, no questions asked
    secret:
      - Trained entirely on horses.
      - Has drunk the laudanum and refilled it with tea.
      - Took this berth one day ahead of an inquest.
  - text: carpenter
    place: the wing passage
    look: A crawlway along the hull, with plugs, mallets and a steady leak.
    want:
      - somebody to listen about the noise in the stern
      - a day's calm to get at a leak
      - a piece of dry oak, just to hold
    secret:
      - Has been understating the water in the well for a week.
      - Is building a private boat out of the ship.
      - Fastened the new planks with clay bolts, painted copper.
  - text: sailmaker
    place: the sail room
    look: Canvas is heaped to the beams, with a hollow where someone has lain.
    want:
      - new spectacles before anybody notices the seams
      - a promise of burial on land
      - the best needle back from whoever is tattooing with it
    secret:
      - Has already sewn a shroud to fit everybody aboard.
      - Stitches smuggled lace inside the spare topsails.
      - Cut up the storm sails to make and sell trousers.
  - text: navigator
    place: the chart room
    look: Charts under lead weights; the pencilled track has been rubbed out twice.
    want:
      - one clear look at the stars
      - a newly sighted rock named after a sweetheart
      - an apology from the compass maker
    secret:
      - Has not known the ship's position since Thursday.
      - Is edging the ship towards an island on a bought treasure map.
      - Dropped the chronometer in the soup, and has been guessing since.
  - text: gunner
    place: the magazine
    look: Felt curtains, copper hoops, and one keg lighter than its neighbours.
    want:
      - permission to fire something, just once
      - a dry corner for the powder
      - people to stop drying stockings on the guns
    secret:
      - Sold half the powder, and topped up with black sand.
      - Cries at loud noises, privately.
      - Lost a cannon overboard, and has replaced it with a painted log.
  - text: steward
    place: the pantry
    look: Crockery in racks, and a serving hatch worn smooth by one ear.
    want:
      - a little tavern out of sight of the sea
      - whoever is marking the decanters to stop
      - one meal carried aft without spilling
    secret:
      - Wears the passengers' clothes while they are at dinner.
      - Reports every conversation to the owners, for a fee.
      - Steams open the mailbag, and has begun answering some.
  - text: lookout
    place: the foretop
    look: A windy platform that overlooks everything; oddments are tucked under the lashings.
    want:
      - the gold piece promised for first sight of land
      - to be believed about the sea serpent
      - a warmer perch, or a thicker vest
    secret:
      - Saw a raft with people on it, and said nothing.
      - Sleeps aloft, lashed upright, with eyes painted on the lids.
      - Cannot see beyond the bowsprit, and relies on the gulls.
  - text: naturalist
    place: the specimen cabin
    look: Jars chime with each roll; one cage is open and empty.
    want:
      - help finding something that has got out
      - the ship turned back to look at a bird
      - a beetle named after an enemy
    secret:
      - Made the celebrated new species from two old ones.
      - Is smuggling nutmeg seedlings, a hanging matter where they came from.
      - Has something venomous loose aboard, and has told nobody.
  - text: missionary
    place: the steerage
    look: Crowded berths behind blankets; a crate of tracts has a false bottom.
    want:
      - one convert to show for eleven years
      - the swearing confined to emergencies
      - a congregation that cannot claim to be on watch
    secret:
      - Is travelling on the chapel roof fund.
      - Lost all faith at the equator, and preaches better for it.
      - Has muskets under the tracts, for whichever side pays.
  - text: merchant
    place: the after hold
    look: Sealed bales to the deckhead, and gravel trickling from one tea chest.
    want:
      - to make port before the price of pepper falls
      - the hatches left shut, whatever is being looked for
      - a buyer for six hundred left-handed gloves
    secret:
      - Has insured forty chests of gravel as tea.
      - Is bankrupt, and one ship ahead of the news.
      - Has sold the same cargo to three people, all meeting the ship.
  - text: stowaway
    place: the longboat
    look: An old nest under the tarpaulin, furnished with things that others have missed.
    want:
      - wages for all the work done since being found
      - to slip ashore before the officials board
      - a proper bed, or at least a longer boat
    secret:
      - Is the owners' heir, running from a wedding.
      - Has a friend still hidden aboard.
      - Came aboard to escape the police, in the police's own trunk.
  - text: marine
    place: the arms locker
    look: Cutlasses on a chain, a pot of pipeclay, and initials carved everywhere.
    want:
      - a discharge, honourable if possible
      - relief from guarding a door with nothing behind it
      - an enemy, after four years of polishing
    secret:
      - Enlisted under a dead comrade's name.
      - Hires out the sentry post by the quarter hour.
      - Pawned the musket's lock, and stands guard with a wooden one.
  - text: cooper
    place: the cask tier
    look: Staves and hoops in heaps; one full cask rings hollow.
    want:
      - the return of every borrowed bucket
      - to build one thing that is not round
      - credit for the water having lasted
    secret:
      - Filled the last twenty water casks from the harbour.
      - Runs a still inside a cask marked "Vinegar".
      - Builds false bottoms for smugglers, and signs the work.
  - text: quartermaster
    place: the wheelhouse
    look: A worn wheel, a sandglass, and a horseshoe nailed beside the compass.
    want:
      - passengers to stop talking to the helm
      - a wake straight enough to be remarked on
      - a farm, with nothing on it to steer
    secret:
      - Turns the sandglass early, and has stolen nine hours this voyage.
      - Struck something in the fog last month, and heard it shout.
      - Is paid by smugglers to pass close to certain islands.
  - text: deckhand
    place: the fore peak
    look: Wet hammocks, a sea chest with three owners, and a tally of days.
    want:
      - one whole night's sleep
      - back pay from two ships ago
      - to learn enough letters to surprise somebody at home
    secret:
      - Is an admiral's child, here for a bet.
      - Took the signing bounty on four ships in one morning.
      - Wrote the rude song about the captain, all thirty verses.
  - text: poulterer
    place: the hen coops
    look: Slatted coops, a seasick goose, and more nests than hens.
    want:
      - the hens addressed more civilly
      - an egg by Sunday, for the captain
      - to get one particular duck ashore alive
    secret:
      - Has been serving gull as chicken since the equator.
      - Runs cockfights in the hold, and fixes them.
      - Hides the dinner birds in a boat, having named them.
  - text: harpooner
    place: the whaleboat
    look: Whetted irons under canvas, none of which has ever been wet.
    want:
      - a ship that hunts something
      - someone to hear the whole story of the white one
      - a fair price for a carved tooth
    secret:
      - Has never hit a whale, and is privately glad.
      - Carries a stolen lump of ambergris, worth more than the ship.
      - Cut the line and rowed away, when the other boat needed help.
  - text: ship's clerk
    place: the writing cabin
    look: A desk like a shelf, a leaking inkwell, and forms for everything.
    want:
      - a table that keeps still
      - the correct form used, just once
      - a publisher for a novel about dry land
    secret:
      - Sells blank discharge papers, ready signed.
      - Lost the ship's register, and has drawn another from memory.
      - Improves the letters dictated by the crew, and has caused two weddings.
  - text: opera singer
    place: the best stateroom
    look: Eleven trunks, a throat spray, and notices pasted over the damp.
    want:
      - to be recognised without having to hint
      - the goat moved further from the cabin
      - a full house on the first night ashore
    secret:
      - Lost the top notes a year ago, and has spent the advance.
      - Is the singer's dresser, travelling on the singer's ticket.
      - Carries a foreign power's ciphers, written out as music.
  - text: emigrant farmer
    place: the family berths
    look: A plough in sacking, and apple cuttings kept alive in potatoes.
    want:
      - fresh water for six apple cuttings
      - a look at the forty acres bought from a map
      - somebody to talk to about drainage
    secret:
      - Has a hive of bees under the bunk.
      - Is carrying the whole village's savings, and has lost half at cards.
      - Burnt the landlord's ricks on the way to the ship.
  - text: card player
    place: the saloon
    look: A baize table with a rim, and a mirror hung oddly low.
    want:
      - one opponent with money left
      - a new pack, this one being known to everybody
      - to retire on a single enormous hand
    secret:
      - Is banned from this shipping line under three other names.
      - Has won a quarter of the ship, and dares not say so.
      - Marked every pack aboard before sailing, as a precaution.
  - text: invalid
    place: the deckhouse
    look: Rugs, a reclining chair, and forty medicine bottles with unbroken seals.
    want:
      - a symptom taken seriously
      - the sea air to begin working
      - to outlive a particular nephew
    secret:
      - Recovered years ago, and cannot afford to be seen at it.
      - Has brandy in all forty medicine bottles, duty unpaid.
      - Is officially dead, and living on the insurance.
  - text: painter
    place: the poop awning
    look: Wet seascapes on a line, all with the horizon at a slant.
    want:
      - the sea to hold still for ten minutes
      - payment for the captain's portrait
      - a tube of any colour but blue
    secret:
      - Sketches harbour forts for a foreign navy.
      - Has a stolen masterpiece under a bad picture of a cow.
      - Engraves banknotes, and is better at those.
  - text: tutor
    place: the schoolroom cabin
    look: A globe in a net, two slates, and a cane cut nearly through.
    want:
      - a pupil who can be found
      - a post with no children in it
      - the ship's Latin motto corrected
    secret:
      - Is one lesson ahead of the pupils, and losing ground.
      - Wrote every one of those glowing references personally.
      - Left one pupil behind at the last port, and is still hoping.
  - text: castaway
    place: the spare berth
    look: An unused cot, and a bed of sacks beneath it, ringed with hoarded biscuit.
    want:
      - never to see another coconut
      - to be told what has happened in the last six years
      - a little less company
    secret:
      - Was not wrecked but marooned, and for good reason.
      - Was not alone on the island, at first.
      - Knows where the wreck's gold lies, and is wearing some of it.
  - text: travelling dentist
    place: the lamp room
    look: A folding chair with straps, and a jar that rattles at each roll.
    want:
      - a look at that back tooth of yours
      - a calm day for a delicate extraction
      - somebody to smile back
    secret:
      - Pulls sound teeth, having a buyer for them.
      - Fills with brass, and charges for gold.
      - Writes down what patients say under the ether.

manner:
  - Sways, even when the ship does not
  - Speaks as if hailing a distant boat
  - Has always seen worse, off somewhere else
  - Touches wood at every mention of land
  - Watches the horizon over your shoulder
  - Taps each biscuit for weevils, then yours
  - Hollow-eyed, and flinches at the bell
  - Calls everyone "shipmate", like a threat
  - Counts the days to port aloud
  - Uses sea terms constantly, and wrongly
  - Rubs an old shackle scar
  - Hums one line of a shanty, for ever
  - Finds an omen in whatever you do
  - Whittles, and points with the knife
  - Weighs each word, as if under oath
  - Speaks softly, and never turns a back
  - Shows everybody the same miniature portrait
  - Is cheerful in proportion to the danger
  - Answers in the style of a logbook
  - Picks at a peeling, sunburnt nose
  - Wedges into a corner before answering
  - Wets a finger and tests the wind, even below
  - Ties and unties the same knot throughout
  - Ducks for beams that are not there
  - Describes meals once eaten ashore, course by course
  - Says "so to speak" after plain facts
  - Breaks off to listen to the hull
  - Holds everything with both hands, in case
  - Calls the ship "this vehicle"
  - Gives every distance in fathoms, including height
  - Repeats each question, as if it were an order
  - Apologises for the weather
  - Squints at you as at a doubtful coastline
  - Quotes an aunt who never saw the sea
  - Wrings out a cuff at awkward moments
  - Whispers the harmless parts, and shouts the rest
  - Laughs a full sentence late
  - Corrects your sea terms, with a sigh
  - Offers odds on everything, including your success
  - Polishes the nearest brass while talking
  - Begins each answer with "Not to alarm you"
  - Yawns enormously, and begs you to go on
  - Takes notes on you in return
  - Agrees warmly, then says the opposite
  - Lays out the story with spoons and crusts
  - Asks whether that was land, every few minutes
  - Bows slightly whenever the ship does
  - Speaks of the ship as of a difficult relation
  - Shuts both eyes to remember
  - Says goodbye several times, having nowhere to go

price:
  - for three days' grog, in advance
  - only at the masthead, where nobody can listen
  - to whoever takes over a hated chore
  - once a name is struck from the punishment list
  - in exchange for anything fresh to eat
  - on an oath sworn over salt water
  - if a parcel is carried past the customs officers
  - to the winner of a bout of arm wrestling
  - under the noise of the pumps
  - as part of a yarn, two thirds of it whale
  - once a lucky coin is recovered from the bilge
  - for a promised place in the first boat ashore
  - after help composing a difficult letter home
  - only if the officers are kept out of it
  - when the ship rolls badly enough to prompt repentance
  - to anyone who has first been ducked from the yardarm

resource:
  - a key that fits most of the sea chests
  - a gap between bulkheads, just wide enough for listening
  - an hour alone with the ship's log
  - a spyglass that can read lips from the masthead
  - a ship's monkey that can fit through any scuttle
  - an empty cask with a spyhole and cushion
  - a kit inspection, called whenever you like
  - a dark lantern and a way into the hold
  - two large deckhands who owe a favour
  - a hoarded bottle of rum, for loosening tongues
  - a plan of the ship, with the unofficial ways pencilled in
  - a cabin with a door that really shuts
  - the last lemon aboard, for which anyone would talk
  - a parrot that repeats what is said in the steerage
  - the passenger list, with remarks
  - a seat at the captain's table, next to anyone you choose
  - a ventilator that carries voices from two decks down
  - a set of irons, and no curiosity about their use
  - a boat drill, to empty any cabin for ten minutes
  - a small child who goes everywhere and is never noticed

complication:
  - Is horribly seasick, and answers between waves.
  - Was punished last week for talking, and will not risk it again.
  - Is thought a jinx; the crew shun anyone who stops to talk.
  - Is hiding a fever; $<save/endure easy> after each interview or catch it.
  - Pretends to have very little of your language.
  - Is never out of earshot of three messmates.
  - text: Believes that naming $victim will raise a storm.
    when: dead
  - Will leave in the pilot boat, ahead of everybody.
  - Has not slept for days, and answers questions with fists.
  - Has the owners' letter of protection, and waves it.
  - Has bet heavily on who did it.
  - Once sailed with an investigator, and swore never again.
  - Is deaf from gunfire; every question must be shouted, and the ship listens.
  - Has taken a vow of silence until landfall, but will mime.
  - Has taken a seasickness cure, and falls asleep every third answer.
  - Takes the investigators for customs officers, and keeps offering bribes.
  - Will speak only while being helped with some heavy, endless job.
  - Confesses to everything, in the hope of a cell with a dry bed.

threats:
  - text: $one empties a bucket to windward just as the investigators pass.
    tags: minor
  - text: $one slackens the investigators' hammock lashings.
    tags: minor
  - text: $one sees that the investigators get the biscuit from the bottom of the cask.
    tags: minor
  - text: $one teaches the parrot to announce the investigators as spies.
    tags: minor
  - text: $one has the investigators sent below to look for the key of the keelson.
    tags: minor
  - text: $one finds urgent hammering to do beside every interview.
    tags: minor
  - text: $one tars the investigators' bench, and invites them to rest.
    tags: minor
  - text: $one says that an investigator was heard whistling, and the wind has dropped since.
    tags: minor
  - text: $one shuts the ship's goat in with the investigators' belongings.
    tags: minor
  - text: $one volunteers the investigators for the dawn watch.
    tags: minor
  - text: $one drops the investigators' notes over the side, with apologies.
    tags: serious
  - text: $one has $scene roped off for scouring; it takes an hour or a bribe to get in.
    tags: serious
  - text: $one battens the investigators in the hold for a whole watch.
    tags: serious
  - text: $one hides stolen water in the investigators' berth, and reports it.
    tags: serious
  - text: $one greases a ladder with galley slush; $<save/dodge easy> or take $<1d6 damage/bludgeoning>.
    tags: serious
  - text: $one leaves the next witness a noose, and the witness forgets everything for a watch.
    tags: serious
  - text: $one gets the investigators forbidden to go aft of the mainmast.
    tags: serious
  - text: $one spikes the investigators' grog with jalap; $<save/endure> or lose half a day.
    tags: serious
  - text: $one bribes $(1d4+1) deckhands to corner an investigator with knotted ropes.
    tags: serious
  - text: $one reports the investigators as feverish, and demands that they be isolated.
    tags: serious
  - text: $one tips an investigator over the rail; $<save/dodge> to catch a trailing line.
    tags: grave
  - text: $one casts a cannon loose as the investigators pass; $<save/dodge> or take $<3d6 damage/bludgeoning>.
    tags: grave
  - text: $one drops a block from the rigging; $<save/dodge> or take $<2d6 damage/bludgeoning>.
    tags: grave
  - text: $one names an investigator as the jinx, and $(2d6+4) sailors ready a raft.
    tags: grave
  - text: $one shuts the investigators in the bilge, and lets in the sea; they have an hour.
    tags: grave
  - text: $one lights the sulphur pots while the investigators are below; $<save/endure hard> or choke senseless.
    tags: grave
  - text: $one forges a mutineers' round robin, with the investigators' names on it.
    tags: grave
  - text: $one lures an investigator onto a cut footrope; $<save/notice> or fall for $<3d6 damage/bludgeoning>.
    tags: grave
  - text: $one lures the investigators into the towed boat, and cuts it adrift.
    tags: grave
  - text: $one lets a cargo viper into an investigator's bedding; $<save/endure hard> against poison.
    tags: grave
