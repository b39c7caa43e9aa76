# The village: names, roles and manners of the suspects, and how they help or hinder.
name:
  - Robin Ashlock
  - Wren Tolliver
  - Jory Maddern
  - Kit Puddifoot
  - Hilary Crake
  - Emlyn Voss
  - Sidney Garlick
  - Aubrey Nettle
  - Hollis Dowse
  - Tam Ockenden
  - Quill Farrow
  - Ellis Furze
  - Merrin Yeo
  - Noll Hebditch
  - Darcy Lugg
  - Bryn Sallow
  - Col Widgery
  - Evelyn Izzard
  - Jude Blewitt
  - Frankie Oddie
  - Alder Rudge
  - Nat Empson
  - Lindsey Thrupp
  - Gale Cobbold
  - Sam Jessop
  - Teasel Munt
  - Morgan Kettle
  - Vivian Upjohn
  - Pip Arkle
  - Christy Gedge
  - Jocelin Attwater
  - Avery Pargeter
  - Perrin Tuckwell
  - Linden Scudamore
  - Rowan Huxtable
  - Alex Dimmock
  - Ash Pennifold
  - Sorrel Maybrick
  - Bevan Loveridge
  - Kerry Trickett
  - Lark Gammage
  - Marlin Chilcott
  - Dell Yarwood
  - Ren Sproxton
  - Hadley Bunce
  - Tolly Wigmore
  - Ainsley Croxall
  - Jess Hannaford
  - Laurie Quennell
  - Bay Odgers
  - Corin Stallard
  - Ennis Frayne
  - Arden Tibbs
  - Lee Mumford
  - Blythe Rickwood
  - Shelby Noakes
  - Rory Ludlam
  - Sage Inskip
  - Brook Haskett
  - Dale Verrall
  - Carey Doggett
  - Leslie Amphlett
  - Winter Edney
  - Jo Spurling
  - Tracy Kimber
  - Reed Gosnell

roles:
  - text: miller
    place: the windmill
    look: Flour furs every beam; two sets of weights sit by the scales.
    want:
      - new millstones before the harvest comes in
      - every hand quern in the parish found and broken
      - one joke about millers that is new
    secret:
      - Takes a second scoop from every sack.
      - Is terrified of heights, and has never seen the mill's top floor.
      - Buys flour for the house from another mill.
  - text: smith
    place: the forge
    look: Unclaimed repairs hang from the rafters; the quenching trough hides spoilt keys.
    want:
      - payment for three years of ploughshares
      - an apprentice who lasts longer than a fortnight
      - to shoe the squire's warhorse, from the front
    secret:
      - Keeps a copy of every key ever ordered.
      - Strikes pewter shillings on wet Sundays.
      - Made the lock-up's bars of lead, and kept the iron.
  - text: innkeeper
    place: the taproom
    look: A settle with a hollow seat, and a hatch that carries every whisper.
    want:
      - the coach road to come through the village
      - the lodger in the back room gone, with no fuss
      - the slate paid off by anybody at all
    secret:
      - Steams open the letters left for the carrier.
      - Serves one rabbit pie a week, and owns no snares but many rat traps.
      - Has a pipe from the rain butt to the best barrel.
  - text: baker
    place: the bakehouse
    look: Half the village's dinners wait by the oven, each dish marked.
    want:
      - one whole night of sleep
      - the harvest loaf prize, stolen by a cousin last year
      - a cat that takes an interest in mice
    secret:
      - Whitens the bread with ground bone.
      - Pinches a spoonful from every dinner brought in to bake.
      - Keeps an iron slug to push into loaves on weighing day.
  - text: sexton
    place: the churchyard
    look: Spades lean in the hollow yew; a ladder stands against the church roof.
    want:
      - another half acre of consecrated ground
      - help to shift a tombstone set over the wrong person
      - a dry summer, and nobody stout
    secret:
      - Has sold the same shady plot to four families.
      - Sells lead from the church roof, a strip at a time.
      - Lost the plan of the graves years ago, and digs by guess.
  - text: weaver
    place: the loom shed
    look: Bolts of cloth reach the rafters; the long window overlooks every lane.
    want:
      - a buyer for $<forty yards> of a regrettable yellow
      - the recipe for a blue that does not run
      - a day without the sound of the loom
    secret:
      - Measures with a yardstick of thirty-four inches.
      - Makes shirts from shrouds that the bereaved have already paid for.
      - Stretches the cloth by night, so that it shrinks at the first rain.
  - text: cooper
    place: the cooperage
    look: Shavings lie ankle deep; one cask in the stack sloshes with brandy.
    want:
      - first pick of the squire's fallen oaks
      - the loan of a strong back, and no questions
      - every borrowed bucket in the parish brought home
    secret:
      - Builds false-bottomed barrels for brandy runners.
      - Once spent two days stuck in a cask, and called it a pilgrimage.
      - Made the parish's standard bushel a quart too small, for a fee.
  - text: potter
    place: the kiln yard
    look: A hill of broken crocks, and a warm flue where things get burnt.
    want:
      - leave to dig clay on the glebe
      - to learn who keeps throwing stones on firing day
      - an order for anything but chamber pots
    secret:
      - Dug up a crock of old silver and told nobody.
      - Makes jugs with the neighbours' faces, and sells them two towns away.
      - Supplies a pardoner with fragments of the jars from Cana.
  - text: carter
    place: the wagon shed
    look: Undelivered parcels fill a manger; the old mare bites from the left.
    want:
      - the pothole by the church filled at last
      - a kind home for a horse past work
      - to see what lies beyond the market town
    secret:
      - Has a second household at the far end of the route.
      - Sleeps on the road, and no longer knows the way without the horse.
      - Sells a tenth of every load, and blames the ruts.
  - text: reeve
    place: the moot hall
    look: The parish chest has three locks and a loose back board.
    want:
      - the whole business settled before the squire hears
      - somebody else to be reeve next year
      - one meeting that ends before the candle
    secret:
      - Has borrowed the poor box, and filled it with buttons.
      - Moves the boundary stones $<a foot> each spring.
      - Cannot read, and has been making up the squire's orders for years.
  - text: herbalist
    place: the drying loft
    look: Bunches brush every head; the dust shows which jars have lately moved.
    want:
      - a root that grows only in the bull's field
      - to be greeted by daylight by those who call at night
      - an heir who can tell parsley from hemlock
    secret:
      - Sells the same brown syrup for every complaint.
      - Goes to a town doctor, in disguise.
      - Has sold love potions to both sides of every unhappy marriage.
  - text: thatcher
    place: the reed store
    look: Ladders, hazel pegs, and a box of things found in other people's roofs.
    want:
      - the long ladder back from whoever borrowed it
      - the new fashion for slates preached against
      - a week's work on the roof of a good cook
    secret:
      - Scatters grain on sound roofs, so the crows make work.
      - Listens at chimneys, and sells what comes up.
      - Has a stolen chalice hidden in a customer's thatch, and forgets whose.
  - text: tanner
    place: the tan pits
    look: Six brown pits and a long hook; the smell keeps visitors brief.
    want:
      - to be asked to supper, once, by anybody
      - the stream left undammed through the summer
      - a sweetheart with no sense of smell
    secret:
      - Cures the squire's deerskins for the poachers.
      - Tips the spent pits into the brook above the washing place.
      - Knows just where the squire's lost hound went, and is wearing it.
  - text: ferry keeper
    place: the landing
    look: A flat boat on a rope; lost property moulders under the bench.
    want:
      - all talk of a bridge stopped
      - a new rope before the old one proves the point
      - to learn to swim without anybody finding out
    secret:
      - Takes runaways across by night, then claims the reward.
      - Sawed through the piles of the last bridge.
      - Knows of a ford, knee deep, and has planted it with willows.
  - text: mole catcher
    place: the warren hut
    look: Little skins are pegged on the door; under sacking, a crate of live moles.
    want:
      - the parish bounty raised to a penny a tail
      - a champion ferret recovered from under the church
      - enough matching skins for a waistcoat
    secret:
      - Releases a breeding pair in every field just cleared.
      - Has claimed the bounty on the same twelve tails since spring.
      - Has tunnelled into the parson's cellar, and visits weekly.
  - text: woodward
    place: the coppice
    look: A turf shelter among hazel poles; a hidden path leads to a fresh stump.
    want:
      - the name of whoever is felling the young ash
      - a cottage with a real chimney before winter
      - to be let off the squire's hunting stories
    secret:
      - Feeds an outlaw who lives in the far thicket.
      - Has sold the squire's best oak, and steers the squire elsewhere.
      - Plays the ghost of the wood, to hide a trade in stolen timber.
  - text: shepherd
    place: the fold
    look: Hurdles, a tar pot, and a hut on wheels with a view of everything.
    want:
      - a pup from the best dog in the next valley
      - the shearing done before the flies come
      - a conversation that lasts until supper
    secret:
      - The squire's lambs die, and the shepherd's own ewes all have triplets.
      - Has never got to the end of counting the flock.
      - Lets a rustler rest stolen sheep among the parish's.
  - text: swineherd
    place: the pannage
    look: A lean-to among the oaks; the pigs have the drier half.
    want:
      - a longer season in the squire's acorns
      - a seat in church with somebody next to it
      - the old boar spared for one more year
    secret:
      - Lost the parson's pig in spring, and has painted another.
      - Has a sow that finds truffles, and pays no tithe on them.
      - Ran away from a monastery, with the Latin and the spoons.
  - text: beekeeper
    place: the bee garden
    look: Straw skeps stand in a row; one of them never hums.
    want:
      - a swarm back from the parson's chimney
      - the lime trees saved from the axe
      - to be told news before the bees are
    secret:
      - Lures the neighbours' swarms with a pan of sugared ale.
      - Keeps other people's stolen goods in the fiercest hive.
      - Brews mead by the barrel, and has never paid the ale penny.
  - text: cheesemaker
    place: the dairy
    look: Cold slate shelves, and one huge cheese that is never turned.
    want:
      - the cows kept out of the wild onions
      - a cheese of the parish's sent to the bishop
      - warm hands, just once
    secret:
      - The prize cheese is wood inside, and has won three times.
      - Milks the neighbours' cows before the neighbours are up.
      - Skims the tithe milk, and thickens it with chalk.
  - text: chandler
    place: the dipping shed
    look: Wicks hang in hundreds; the vat is best not looked into.
    want:
      - a longer winter
      - the order for the church's Easter candle
      - a nephew taken off the premises
    secret:
      - The altar candles are mutton fat in a beeswax coat.
      - Snuffs the candles lit for the departed, and sells them again.
      - Buys fat from the knacker, and has stopped asking what of.
  - text: cobbler
    place: the cobbler's stall
    look: Every foot in the parish hangs from the beam, in wood.
    want:
      - long pointed toes to come into fashion here
      - a pilgrimage preached, to somewhere stony
      - the owner of one uncollected boot
    secret:
      - Soles the Sunday shoes with pages from the church's missal.
      - Makes boots with backward soles for poachers.
      - Is no cobbler, but took the name and tools of one met on the road.
  - text: wheelwright
    place: the wheel yard
    look: Spokes season in stacks; a sawpit is roofed with loose planks.
    want:
      - a straight elm, and seven years to dry it
      - the church road left exactly as it is
      - somebody else to take the bottom of the sawpit
    secret:
      - Deepens the potholes by night.
      - Built the gallows for the next parish, and denies it.
      - Has spent a ward's inheritance on a wheel meant to turn for ever.
  - text: dyer
    place: the dye yard
    look: Three vats steam, and the ducks are faintly blue.
    want:
      - to be seen once with clean hands
      - a pound of true scarlet
      - the neighbours to stop complaining of the brook
    secret:
      - Dyes stolen horses.
      - Caused the miracle of the red well, by accident, and pilgrims still come.
      - Wears forbidden purple under everything.
  - text: fiddler
    place: the fiddler's loft
    look: A bed, a peg, and other people's wedding cake.
    want:
      - a wedding, anybody's
      - a new tune that the parish will put up with
      - the good fiddle out of pawn
    secret:
      - Carries word to housebreakers of who will be out dancing.
      - Wrote the song about the squire's nose, which carries a flogging.
      - Is married in three parishes, and played at each.
  - text: goose keeper
    place: the goose common
    look: Cropped grass, a wattle pen, and forty sentries.
    want:
      - the fox dealt with
      - a better price for quills
      - one bird that is glad to see anybody
    secret:
      - Plucks the neighbours' geese a little at a time.
      - Has sold the same homing goose five times.
      - Is saving to run away, and keeps the parish's egg money for it.
  - text: eel catcher
    place: the osier beds
    look: Wicker traps dry on poles; one line runs down to something heavy.
    want:
      - the rent taken in anything but eels
      - to be believed about the big one
      - dry stockings
    secret:
      - Empties the abbey's fishpond through a private ditch.
      - Fished up the squire's lost seal, and has been granting things.
      - Sells grass snakes, skinned, when trade is slow.
  - text: charcoal burner
    place: the clearing
    look: A turf mound smokes beside a stool with one leg, for keeping awake.
    want:
      - somebody to watch the stack for one night
      - children to stop screaming at the sight
      - to be asked in past the doorstep
    secret:
      - Is wanted in the next county, and safe only while unwashed.
      - Started the great heath fire, and let lightning take the blame.
      - Burns whatever is brought, for a penny, and reads it first.
  - text: falconer
    place: the mews
    look: Hooded birds sit in a row; one perch has only a bell.
    want:
      - the squire to stop waving at the hawks
      - a nest of goshawks kept secret
      - a place at the upper table
    secret:
      - Lost the squire's best falcon, and keeps a buzzard hooded in its place.
      - Flies the hawks at the parson's doves, and sells the pies.
      - Sells the squire's eggs abroad, and reports them addled.
  - text: parish clerk
    place: the vestry
    look: Rolls fill a coffin-shaped chest; the ink is watered.
    want:
      - a parson who can keep to the page
      - new parchment, not scraped
      - to say Amen and be the only one
    secret:
      - Will move a christening nine months either way, for a shilling.
      - Knows no Latin, and has been saying something else for years.
      - Let mice eat ten years of the register, and made them up.

manner:
  - Answers every question with a proverb, slightly wrong
  - Goes on working, and hands you things
  - Dates everything from the great flood
  - Looks at the sky before each answer
  - Calls everybody "my duck", even in anger
  - Whispers names, and shouts the rest
  - Presses food on you until you surrender
  - Asks who your people are
  - Says "just so", then says the opposite
  - Shells peas faster when worried
  - Speaks well of everyone, with dreadful pauses
  - Watches your hands, never your face
  - Tired, civil, and gives nothing away
  - Laughs once, like a rusty hinge
  - Speaks low, with an eye on the door
  - Prices your clothes while you talk
  - Still in mourning, and quick to anger
  - Saw it all coming, and says so
  - Keeps starting to leave, and never goes
  - Corrects trifles and lets big things pass
  - Names a different saint for every mishap
  - Repeats your last word, sadly
  - Picks hayseed off you while you speak
  - Gives directions by trees that are no longer there
  - Agrees before you have finished asking
  - Counts on fingers, and runs out
  - Addresses every answer to the nearest animal
  - Sharpens something throughout
  - Bows at the wrong moments
  - Begins each answer with "I tell a lie"
  - Touches wood, and will cross the lane to find some
  - Knows one Latin word, and gets good use from it
  - Explains how everyone mentioned is related
  - Yawns, apologises, and yawns again
  - Takes offence on other people's behalf
  - Acts out all the parts
  - Leaves a long silence, then says "Ah"
  - Compares everything to a disease of sheep
  - Grows more cheerful as the news gets worse
  - Quotes a late mother as if she were scripture
  - Leans on things until they give way
  - Wants to know what the others said first
  - Plaits straw, and snaps it at hard questions
  - Speaks as if across a field
  - Blushes at the plainest question
  - Spits for luck after every name
  - Calls you "your worship", with a slight edge
  - Forgives you, often, for nothing in particular
  - Shakes hands on each statement, like a sale
  - Swats at a fly that nobody else can see

price:
  - over a jug that somebody else pays for
  - once a strayed pig is back in its sty
  - only to someone who lends a hand with the work
  - on an oath that the squire will never hear
  - in trade for fresher gossip
  - to anyone who can win at skittles
  - after dark, through a closed shutter
  - once an old insult has been publicly withdrawn
  - for a shilling, bitten first
  - by accident, if flatly contradicted
  - only inside the church, where lying is unlucky
  - at the end of a very long family history
  - if promised a guard on the door tonight
  - to whoever will draw an aching tooth
  - once shown that a neighbour has already talked
  - while walking the bounds, well clear of any hedge

resource:
  - the key to the church tower
  - a hayloft with a view of the whole street
  - a pony that knows every lane by night
  - six children who will follow anyone for plums
  - a dry culvert running under the green
  - the loan of a hound with a good nose
  - a good word with the magistrate's cook
  - the use of the parish lock-up, no questions asked
  - a coracle hidden in the rushes
  - a seat at the washing place on gossip day
  - a place in the mowing line, where everything gets said
  - a grandmother who knows who everybody's father really was
  - a look at the old court rolls, by a back window
  - a friar's habit, hardly worn
  - a horn that raises the hue and cry
  - a jug of the cider that makes people confide
  - a gander that will guard any door
  - a cousin at the toll bridge, who forgets no face
  - a hay cart with room to lie hidden
  - a saint's knuckle, on which few here dare lie

complication:
  - Is deaf on whichever side you stand.
  - Has sworn not to speak until sundown, for a penance.
  - Was once wrongly whipped, and trusts nobody who asks questions.
  - Is never without a loud and loyal aunt.
  - Is nursing a dying parent, and resents every minute away.
  - Takes the investigators for tax assessors.
  - Has spots that may be catching; the neighbours shun all visitors.
  - Has already accused somebody, and hates to be wrong.
  - Sets off for a distant wedding at dawn tomorrow.
  - text: Has been drinking to $victim since breakfast.
    when: dead
  - Is the squire's pet, and must be handled gently.
  - Confesses to everything, and always has.
  - Will talk only while mowing, and mows very fast.
  - Is in the stocks until evening, with an audience.
  - Has a swarm of bees settled on one shoulder, and must not be startled.
  - Is learning the part of Herod for the play, and keeps slipping into it.
  - Has a cow about to calve, and expects help.
  - text: Has seen $victim's ghost, and checks each answer with it.
    when: dead

threats:
  - text: $one gives the investigators directions that end in a bog.
    tags: minor
  - text: $one sets the children following the investigators, singing.
    tags: minor
  - text: $one has a word, and every bed in the village is suddenly taken.
    tags: minor
  - text: $one lets the investigators' horses into the barley, then demands damages.
    tags: minor
  - text: $one tells everybody that the investigators pay for answers. A queue forms.
    tags: minor
  - text: $one empties a slop pail from upstairs, and calls the warning afterwards.
    tags: minor
  - text: $one turns up at every interview to borrow something, and stays.
    tags: minor
  - text: $one chalks the sign against the evil eye on the investigators' door.
    tags: minor
  - text: $one hides a ripe eel in the investigators' baggage.
    tags: minor
  - text: $one sends the investigators $<two miles> to see a witness who died last winter.
    tags: minor
  - text: $one steals the investigators' notes and has them read out on the green.
    tags: serious
  - text: $one drives a herd of bullocks past $scene, churning every approach.
    tags: serious
  - text: $one plants the church candlesticks in an investigator's pack.
    tags: serious
  - text: $one frightens the next witness into hiding in the woods for six hours.
    tags: serious
  - text: $one bars the investigators in a root cellar for three hours.
    tags: serious
  - text: $one doses the investigators' food with buckthorn; $<save/endure> or lose half a day.
    tags: serious
  - text: $one cuts a saddle girth nearly through; the fall does $<1d6 damage/bludgeoning>.
    tags: serious
  - text: $one swears that the investigators bring cattle plague. Doors shut all down the street.
    tags: serious
  - text: $one pays $(1d4+1) mowers to duck an investigator in the pond.
    tags: serious
  - text: $one has an investigator put in the stocks under a forgotten bylaw.
    tags: serious
  - text: $one fires the thatch over the investigators' heads; $<save/dodge> or take $<2d6 damage/fire>.
    tags: grave
  - text: $one looses the bull in a lane behind the investigators; $<save/dodge> or $<2d6 damage/piercing>.
    tags: grave
  - text: $one cries witchcraft, and $(2d6+6) neighbours come with a rope and a ducking stool.
    tags: grave
  - text: $one sets a mantrap on the investigators' path; $<save/notice> or be lamed.
    tags: grave
  - text: $one swears on oath to seeing an investigator attack $victim.
    tags: grave
    when: dead
  - text: $one sends a laden wagon rolling downhill at the investigators; $<save/dodge easy> or take $<3d6 damage/bludgeoning>.
    tags: grave
  - text: $one hires $(1d4+2) deserters to wait for the investigators at the ford.
    tags: grave
  - text: $one lures an investigator over a boarded marl pit; $<save/notice> or fall for $<2d6 damage/bludgeoning>.
    tags: grave
  - text: $one stirs hemlock into the investigators' pottage; $<save/endure hard> or lie helpless for a day.
    tags: grave
  - text: $one opens the sluice as the investigators cross the stepping stones; $<save/force> or be swept away.
    tags: grave
