# The village: ties between suspects, the motives that grow from them, and lies.
ties:
  - text: schoolfellows
    tags: warm
    story: $one and $other were caned off the same bench, and remain loyal.
  - text: bell ringers
    tags: warm
    story: $one and $other have rung neighbouring ropes for years.
  - text: flood rescue
    tags: warm
    story: $one pulled $other off a roof in the great flood.
  - text: shared pig
    tags: warm
    story: $one and $other own half a pig each, and dote on it.
  - text: fever nurse
    tags: warm
    story: $one nursed $other through the fever when nobody else would come.
  - text: anglers
    tags: warm
    story: $one and $other are after the same pike, and share their bait.
  - text: Sunday dinner
    tags: warm
    story: $one lays a place for $other every Sunday.
  - text: dance partners
    tags: warm
    story: $one and $other lead the harvest dance, unbeaten.
  - text: pilgrims
    tags: warm
    story: $one and $other once walked to the coast shrine and back together.
  - text: stood surety
    tags: warm
    story: $one stood up in court for $other, and would again.
  - text: draughts
    tags: warm
    story: $one and $other play draughts nightly, and each lets the other win.
  - text: winter guest
    tags: warm
    story: $one housed $other all winter after the fire, and misses the company.
  - text: mowing pair
    tags: warm
    story: $one and $other have mown side by side for twenty summers.
  - text: shared ox
    tags: warm
    story: $one and $other own an ox each, and plough as one team.
  - text: letter writer
    tags: warm
    story: $one writes $other's letters, and improves them.
  - text: milk twins
    tags: warm
    story: $one and $other had the same wet nurse, and still share everything.
  - text: stocks mates
    tags: warm
    story: $one and $other once shared the stocks, and keep the anniversary.
  - text: lost child
    tags: warm
    story: $one searched three nights for $other's lost child, and found her.
  - text: hedge gap
    tags: warm
    story: $one and $other have worn a path between their back doors.
  - text: dragon halves
    tags: warm
    story: $one and $other are the two ends of the May Day dragon.
  - text: hedge war
    tags: bitter
    story: $one and $other have been to law twice over $<four feet> of hedge.
  - text: murrain
    tags: bitter
    story: $one says that $other's sick cow brought the murrain that emptied the byre.
  - text: lame horse
    tags: bitter
    story: $one sold $other a horse that was sound until Tuesday.
  - text: lost field
    tags: bitter
    story: $one outbid $other for the field that $other's family had always farmed.
  - text: dead dog
    tags: bitter
    story: $one blames $other for the death of a good dog.
  - text: rude song
    tags: bitter
    story: $one made a song about $other, and it caught on.
  - text: informer
    tags: bitter
    story: $one reported $other for gathering the squire's firewood.
  - text: legacy
    tags: bitter
    story: $one got the feather bed that a neighbour had promised to $other.
  - text: foul ditch
    tags: bitter
    story: $one dug a drain that empties at $other's door.
  - text: jilted
    tags: bitter
    story: $one left $other waiting at the church, with the ham already carved.
  - text: shut door
    tags: bitter
    story: $one refused $other bread in the hungry winter, and a child died.
  - text: ducking
    tags: bitter
    story: $one held the rope when $other was ducked in the pond.
  - text: stolen swarm
    tags: bitter
    story: $one hived $other's swarm, and sends round a little honey each year.
  - text: church seat
    tags: bitter
    story: $one took $other's place in church during an illness, and kept it.
  - text: borrowed scythe
    tags: bitter
    story: $one returned $other's scythe in two pieces, without remark.
  - text: cockerel
    tags: bitter
    story: $one's cockerel crows all night, on the wall nearest $other.
  - text: prize leek
    tags: bitter
    story: $one beat $other at the fair with a leek from $other's garden.
  - text: nickname
    tags: bitter
    story: $one gave $other a nickname that even the parson uses.
  - text: furrow thief
    tags: bitter
    story: $one ploughs one furrow further into $other's strip every year.
  - text: funeral laugh
    tags: bitter
    story: $one laughed at the burial of $other's mother, and will not say why.
  - text: hush money
    tags: blackmail
    story: $one leaves coins under a stone each month, so $other stays quiet.
  - text: kept letter
    tags: blackmail
    story: $one is paid to hide a letter that would ruin $other.
  - text: free labour
    tags: blackmail
    story: $one digs $other's garden for nothing, because of what $other once saw.
  - text: Friday bacon
    tags: blackmail
    story: $one saw $other eat bacon in Lent, and has dined on it since.
  - text: false measure
    tags: blackmail
    story: $one keeps $other's false measure, and charges rent for it.
  - text: sham pilgrim
    tags: blackmail
    story: $one knows where $other really spent the pilgrimage, and takes payment in eggs.
  - text: pledged cottage
    tags: debt
    story: $one has secretly pledged house and bed to $other.
  - text: seed loan
    tags: debt
    story: $one owes $other for three years' seed corn, and hides it.
  - text: dice losses
    tags: debt
    story: $one lost a year's earnings to $other at dice, behind the church.
  - text: borrowed dowry
    tags: debt
    story: $one borrowed a sister's dowry from $other, and has told nobody.
  - text: paid fine
    tags: debt
    story: $one quietly paid $other's court fine, and wants it back by harvest.
  - text: pawned hay
    tags: debt
    story: $one has secretly pledged this year's hay to $other, and next year's.
  - text: hayloft trysts
    tags: affair
    story: $one, though promised elsewhere, meets $other in a hayloft.
  - text: hollow oak
    tags: affair
    story: $one and $other leave love tokens in an oak, against both families' wishes.
  - text: fair days
    tags: affair
    story: $one and $other pass as a married couple at distant fairs.
  - text: lost ewe
    tags: affair
    story: $one and $other go out most evenings to seek the same imaginary ewe.
  - text: public quarrel
    tags: affair
    story: $one and $other quarrel in public, so that nobody suspects their love.
  - text: shutter signal
    tags: affair
    story: $one hangs a sieve on the shutter when $other may come courting.
  - text: same father
    tags: kinship
    story: $one and $other share a father, whose widow must never know.
  - text: foundlings
    tags: kinship
    story: $one and $other are siblings, left at different doors, and keep it quiet.
  - text: hidden cousins
    tags: kinship
    story: $one and $other hide that they are grandchildren of the same hanged thief.
  - text: parson's children
    tags: kinship
    story: $one and $other are both the old parson's children, and dare not say.
  - text: parted twins
    tags: kinship
    story: $one and $other are twins, parted in a famine, and tell nobody.
  - text: outlaw's brood
    tags: kinship
    story: $one and $other hide that the same outlaw was their grandfather.
  - text: burnt rick
    tags: old-crime
    story: $one and $other fired the squire's ricks, and another was transported for it.
  - text: buried traveller
    tags: old-crime
    story: $one and $other found a dead traveller, and kept the saddlebags.
  - text: false will
    tags: old-crime
    story: $one and $other witnessed a will after its maker had died.
  - text: tithe cart
    tags: old-crime
    story: $one and $other once robbed the tithe cart, dressed as devils.
  - text: stolen relic
    tags: old-crime
    story: $one and $other sold the parish saint's finger, and left a chicken bone.
  - text: clipped coin
    tags: old-crime
    story: $one and $other clipped the king's pennies for one whole winter.

motives:
  - text: $victim meant to have $other turned out of house and parish. $culprit went to beg for a friend, and was laughed at.
    tags: warm
  - text: $victim had learnt something shameful about $culprit, and would tell $other first. $culprit could have borne anybody else knowing.
    tags: warm
  - text: $culprit saw $other grow thin with fear of $victim, and decided to put it right. $other never asked, and has no idea.
    tags: warm
  - text: $victim had agreed to take $other's side before the manor court. After so long, $culprit could not stand to see $other win.
    tags: bitter
  - text: $victim caught $culprit preparing to burn $other's outhouse, and gave $culprit one night to own up.
    tags: bitter
  - text: $culprit offered $victim money to swear a ruinous lie about $other. $victim refused, and promised to repeat the offer in church.
    tags: bitter
  - text: $victim discovered the blackmail between $culprit and $other, and meant to cry it on the green. One would have been shamed, and the other whipped.
    tags: blackmail
  - text: $victim learnt what secret binds $culprit and $other, and demanded to be paid as well. $culprit saw that it would never end.
    tags: blackmail
  - text: $victim carried sealed messages between $culprit and $other, finally had one opened, and was going to the magistrate about extortion.
    tags: blackmail
  - text: $victim was the only witness to the debt between $culprit and $other, and refused to remember the sum as $culprit wished.
    tags: debt
  - text: $victim meant to tell the squire of the debt between $culprit and $other. The squire would have seized everything, leaving borrower and lender with nothing.
    tags: debt
  - text: $victim had been trusted with a payment between $culprit and $other, and had spent it. $culprit, facing ruin, had been answered with a shrug.
    tags: debt
  - text: $victim saw $culprit and $other together, and promised them pots and pans beaten under their windows by the whole village.
    tags: affair
  - text: $victim had almost persuaded $other to end the affair. $culprit thought that, without the advice, things would go on as before.
    tags: affair
  - text: $victim had begun courting $other, openly, as $culprit never could. On Sunday $other smiled back.
    tags: affair
  - text: $victim had worked out that $culprit and $other are kin, and would tell the story that their family had buried.
    tags: kinship
  - text: $victim could prove the kinship of $culprit and $other, which would void the lease on the only home $culprit has.
    tags: kinship
  - text: $victim was hounding $other, never guessing that $culprit and $other are kin. $culprit could not say so, and did this instead.
    tags: kinship
  - text: $victim had turned up proof of what $culprit and $other did years ago, and it is still a hanging matter.
    tags: old-crime
  - text: $other, sick with guilt, told $victim about the old crime. $culprit learnt that $victim did not consider it a confidence.
    tags: old-crime
  - text: $victim offered to get $other a pardon for the old crime, in return for the accomplice's name. $culprit had until Sunday.
    tags: old-crime

lies:
  - text: $one claims that $other cursed $victim aloud at the church door on Sunday.
    reason: draw eyes away from a shed full of poached venison
    exposed: $witness walked out beside $other on Sunday. The talk was all of turnips.
  - text: $one says that $other was burning $victim's papers before sunrise.
    reason: pay back a slight that everybody else has forgotten
    exposed: $witness saw the bonfire. It was bean stalks, and $one lit it.
  - text: $one swears that $other owed $victim twenty crowns.
    reason: seem, for once, like somebody who knows things
    exposed: $witness often heard $victim boast of never having lent a penny.
  - text: $one says that $other has a bundle packed, ready to run.
    reason: get first chance at a cottage with a dry floor
    exposed: $witness knows the bundle. It is rags for the poor, tied up since Easter.
  - text: $one claims to have watched from bed as $other crept towards $scene.
    reason: hide having slept in somebody else's house
    exposed: $witness can show that $one's only window faces a blank wall.
  - text: $one says that $victim spoke on Monday of being afraid of $other.
    reason: earn a reward that nobody has actually offered
    exposed: $witness spent all Monday with $one, who never went near $victim.
  - text: $one shows a pin-stuck doll of $victim, supposedly from $other's thatch.
    reason: turn talk of witchcraft away from a beloved aunt
    exposed: $witness recognises the doll's cloth, cut from $one's own curtain.
  - text: $one whispers that $other was once whipped through another town for a like crime.
    reason: shield a friend who has been behaving oddly
    exposed: $witness saw that whipping, and it was somebody else entirely.
