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

roles:
  - text: first mate
    place: the wardroom
    look: A swinging table, numbered napkin rings, and a locker holding six hidden pistols.
    want:
      - a command, after nineteen years of waiting
      - the night watches kept awake, by any means
    secret:
      - Was dismissed from another ship for running it into a lighthouse.
      - Has sounded out six hands about a change of captain.
  - text: boatswain
    place: the rope locker
    look: Coils, blocks and tar pots; under fresh tar, the rope is rotten.
    want:
      - a stolen silver whistle returned
      - the rotten rigging replaced before the next blow
    secret:
      - Sold the new cordage in port, and tarred the old.
      - Has not dared go aloft for three years.
  - text: purser
    place: the slop room
    look: Shoddy trousers in bales, and an account book chained to the shelf.
    want:
      - every debt on board paid before landfall
      - forty missing cheeses explained
    secret:
      - Draws pay for three sailors who drowned last year.
      - Uses a pound weight of fourteen ounces.
  - text: cook
    place: the galley
    look: A brick hearth, a tub of grease, and feathers in the flour bin.
    want:
      - one onion, at any price
      - leave to kill the ship's pig, now a general favourite
    secret:
      - Knows what the beef really is.
      - Has kept a private hen in the flour bin all voyage.
  - text: surgeon
    place: the sick bay
    look: Saws in a rack, an empty cot, and a chest of numbered bottles.
    want:
      - the crew made to eat their limes
      - an interesting case, for a change
    secret:
      - Trained entirely on horses.
      - Has drunk the laudanum and refilled it with tea.
  - text: carpenter
    place: the wing passage
    look: A crawlway along the hull, with plugs, mallets and a steady leak.
    want:
      - somebody to listen about the noise in the stern
      - a day's calm to get at a leak
    secret:
      - Has been understating the water in the well for a week.
      - Is building a private boat out of the ship.
  - text: sailmaker
    place: the sail room
    look: Canvas is heaped to the beams, with a hollow where someone has lain.
    want:
      - new spectacles before anybody notices the seams
      - a promise of burial on land
    secret:
      - Has already sewn a shroud to fit everybody aboard.
      - Stitches smuggled lace inside the spare topsails.
  - text: navigator
    place: the chart room
    look: Charts under lead weights; the pencilled track has been rubbed out twice.
    want:
      - one clear look at the stars
      - a newly sighted rock named after a sweetheart
    secret:
      - Has not known the ship's position since Thursday.
      - Is edging the ship towards an island on a bought treasure map.
  - text: gunner
    place: the magazine
    look: Felt curtains, copper hoops, and one keg lighter than its neighbours.
    want:
      - permission to fire something, just once
      - a dry corner for the powder
    secret:
      - Sold half the powder, and topped up with black sand.
      - Cries at loud noises, privately.
  - text: steward
    place: the pantry
    look: Crockery in racks, and a serving hatch worn smooth by one ear.
    want:
      - a little tavern out of sight of the sea
      - whoever is marking the decanters to stop
    secret:
      - Wears the passengers' clothes while they are at dinner.
      - Reports every conversation to the owners, for a fee.
  - text: lookout
    place: the foretop
    look: A windy platform that overlooks everything; oddments are tucked under the lashings.
    want:
      - the gold piece promised for first sight of land
      - to be believed about the sea serpent
    secret:
      - Saw a raft with people on it, and said nothing.
      - Sleeps aloft, lashed upright, with eyes painted on the lids.
  - text: naturalist
    place: the specimen cabin
    look: Jars chime with each roll; one cage is open and empty.
    want:
      - help finding something that has got out
      - the ship turned back to look at a bird
    secret:
      - Made the celebrated new species from two old ones.
      - Is smuggling nutmeg seedlings, a hanging matter where they came from.
  - text: missionary
    place: the steerage
    look: Crowded berths behind blankets; a crate of tracts has a false bottom.
    want:
      - one convert to show for eleven years
      - the swearing confined to emergencies
    secret:
      - Is travelling on the chapel roof fund.
      - Lost all faith at the equator, and preaches better for it.
  - text: merchant
    place: the after hold
    look: Sealed bales to the deckhead, and gravel trickling from one tea chest.
    want:
      - to make port before the price of pepper falls
      - the hatches left shut, whatever is being looked for
    secret:
      - Has insured forty chests of gravel as tea.
      - Is bankrupt, and one ship ahead of the news.
  - text: stowaway
    place: the longboat
    look: An old nest under the tarpaulin, furnished with things that others have missed.
    want:
      - wages for all the work done since being found
      - to slip ashore before the officials board
    secret:
      - Is the owners' heir, running from a wedding.
      - Has a friend still hidden aboard.
  - text: marine
    place: the arms locker
    look: Cutlasses on a chain, a pot of pipeclay, and initials carved everywhere.
    want:
      - a discharge, honourable if possible
      - relief from guarding a door with nothing behind it
    secret:
      - Enlisted under a dead comrade's name.
      - Hires out the sentry post by the quarter hour.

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

complication:
  - Is horribly seasick, and answers between waves.
  - Was punished last week for talking, and will not risk it again.
  - Is thought a jinx; the crew shun anyone who stops to talk.
  - Is hiding a fever; $<save/endure easy> after each interview or catch it.
  - Pretends to have very little of your language.
  - Is never out of earshot of three messmates.
  - Believes that naming $victim will raise a storm.
  - Will leave in the pilot boat, ahead of everybody.
  - Has not slept for days, and answers questions with fists.
  - Has the owners' letter of protection, and waves it.
  - Has bet heavily on who did it.
  - Once sailed with an investigator, and swore never again.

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
  - text: $one has $scene sluiced and scoured to bare wood.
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
