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

roles:
  - text: miller
    place: the windmill
    look: Flour furs every beam; two sets of weights sit by the scales.
    want:
      - new millstones before the harvest comes in
      - every hand quern in the parish found and broken
    secret:
      - Takes a second scoop from every sack.
      - Is terrified of heights, and has never seen the mill's top floor.
  - text: smith
    place: the forge
    look: Unclaimed repairs hang from the rafters; the quenching trough hides spoilt keys.
    want:
      - payment for three years of ploughshares
      - an apprentice who lasts longer than a fortnight
    secret:
      - Keeps a copy of every key ever ordered.
      - Strikes pewter shillings on wet Sundays.
  - text: innkeeper
    place: the taproom
    look: A settle with a hollow seat, and a hatch that carries every whisper.
    want:
      - the coach road to come through the village
      - the lodger in the back room gone, with no fuss
    secret:
      - Steams open the letters left for the carrier.
      - Serves one rabbit pie a week, and owns no snares but many rat traps.
  - text: baker
    place: the bakehouse
    look: Half the village's dinners wait by the oven, each dish marked.
    want:
      - one whole night of sleep
      - the harvest loaf prize, stolen by a cousin last year
    secret:
      - Whitens the bread with ground bone.
      - Pinches a spoonful from every dinner brought in to bake.
  - text: sexton
    place: the churchyard
    look: Spades lean in the hollow yew; a ladder stands against the church roof.
    want:
      - another half acre of consecrated ground
      - help to shift a tombstone set over the wrong person
    secret:
      - Has sold the same shady plot to four families.
      - Sells lead from the church roof, a strip at a time.
  - text: weaver
    place: the loom shed
    look: Bolts of cloth reach the rafters; the long window overlooks every lane.
    want:
      - a buyer for $<forty yards> of a regrettable yellow
      - the recipe for a blue that does not run
    secret:
      - Measures with a yardstick of thirty-four inches.
      - Makes shirts from shrouds that the bereaved have already paid for.
  - text: cooper
    place: the cooperage
    look: Shavings lie ankle deep; one cask in the stack sloshes with brandy.
    want:
      - first pick of the squire's fallen oaks
      - the loan of a strong back, and no questions
    secret:
      - Builds false-bottomed barrels for brandy runners.
      - Once spent two days stuck in a cask, and called it a pilgrimage.
  - text: potter
    place: the kiln yard
    look: A hill of broken crocks, and a warm flue where things get burnt.
    want:
      - leave to dig clay on the glebe
      - to learn who keeps throwing stones on firing day
    secret:
      - Dug up a crock of old silver and told nobody.
      - Makes jugs with the neighbours' faces, and sells them two towns away.
  - text: carter
    place: the wagon shed
    look: Undelivered parcels fill a manger; the old mare bites from the left.
    want:
      - the pothole by the church filled at last
      - a kind home for a horse past work
    secret:
      - Has a second household at the far end of the route.
      - Sleeps on the road, and no longer knows the way without the horse.
  - text: reeve
    place: the moot hall
    look: The parish chest has three locks and a loose back board.
    want:
      - the whole business settled before the squire hears
      - somebody else to be reeve next year
    secret:
      - Has borrowed the poor box, and filled it with buttons.
      - Moves the boundary stones $<a foot> each spring.
  - text: herbalist
    place: the drying loft
    look: Bunches brush every head; the dust shows which jars have lately moved.
    want:
      - a root that grows only in the bull's field
      - to be greeted by daylight by those who call at night
    secret:
      - Sells the same brown syrup for every complaint.
      - Goes to a town doctor, in disguise.
  - text: thatcher
    place: the reed store
    look: Ladders, hazel pegs, and a box of things found in other people's roofs.
    want:
      - the long ladder back from whoever borrowed it
      - the new fashion for slates preached against
    secret:
      - Scatters grain on sound roofs, so the crows make work.
      - Listens at chimneys, and sells what comes up.
  - text: tanner
    place: the tan pits
    look: Six brown pits and a long hook; the smell keeps visitors brief.
    want:
      - to be asked to supper, once, by anybody
      - the stream left undammed through the summer
    secret:
      - Cures the squire's deerskins for the poachers.
      - Tips the spent pits into the brook above the washing place.
  - text: ferry keeper
    place: the landing
    look: A flat boat on a rope; lost property moulders under the bench.
    want:
      - all talk of a bridge stopped
      - a new rope before the old one proves the point
    secret:
      - Takes runaways across by night, then claims the reward.
      - Sawed through the piles of the last bridge.
  - text: mole catcher
    place: the warren hut
    look: Little skins are pegged on the door; under sacking, a crate of live moles.
    want:
      - the parish bounty raised to a penny a tail
      - a champion ferret recovered from under the church
    secret:
      - Releases a breeding pair in every field just cleared.
      - Has claimed the bounty on the same twelve tails since spring.
  - text: woodward
    place: the coppice
    look: A turf shelter among hazel poles; a hidden path leads to a fresh stump.
    want:
      - the name of whoever is felling the young ash
      - a cottage with a real chimney before winter
    secret:
      - Feeds an outlaw who lives in the far thicket.
      - Has sold the squire's best oak, and steers the squire elsewhere.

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
  - Has been drinking to $victim since breakfast.
  - Is the squire's pet, and must be handled gently.
  - Confesses to everything, and always has.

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
