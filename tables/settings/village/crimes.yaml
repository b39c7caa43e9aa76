# The village: crimes, and the clock that the case runs on.
crimes:
  - text: drowning
    title:
      - One Part in Ten
      - What the Weir Kept
      - High Water at Haymaking
    victim: the tithe collector
    scene: the weir
    brief: $victim, the tithe collector, was pulled from the water at the weir this morning, with the tithe money still buttoned in a pocket. The village would like it to be a slip, but the handrail is broken outwards and there are bruises on both wrists. The parson asks you to find the truth. In two days the bishop's bailiffs arrive, and they will fine every household alike.
    method: $culprit argued with $victim on the plank walk, seized both wrists and shoved. The rail gave way. There was a boathook within reach, and $culprit stood and looked at it.
    before: $victim went from door to door, counting piglets and asking questions that had nothing to do with tithes.
    after: $culprit threw an empty brandy flask onto the bank, to suggest a drunken fall.
    found: The brook runs low, and the reason is found wedged in the sluice.
    ending: The bailiffs drive off one beast in three. By spring, five cottages stand empty.
    cornered: $culprit says that the rail was rotten, says it again, and then runs for the river.
  - text: bludgeoning
    title:
      - A Cracked Note
      - The Silent Steeple
      - Tin, Copper and Spite
    victim: the bell founder
    scene: the casting pit
    brief: $victim, who came to cast the new church bell, lies senseless after a night beside the casting pit. The mould is whole and the costly metal untouched. The churchwardens, who have spent eleven years' savings, ask you to learn who struck the blow. The founder's crew blame the whole village, and unless they are given a name within two days they will smash the mould and leave.
    method: $culprit pleaded, and $victim turned away to test the clay. The old bell's clapper lay on a trestle. $culprit swung it once, and left $victim for dead.
    before: $victim collected old pewter for the melt, and lingered in several kitchens.
    after: $culprit dropped the clapper down a well and pulled a hoist beam loose, to suggest an accident.
    found: The bellows crew come to light the furnace, and find the founder barely breathing.
    ending: The crew break the mould and cart $victim away. The steeple stays dumb for a generation.
    cornered: $culprit sits down, asks whether $victim will live, and tells it all in a flat voice.
  - text: vanishing
    title:
      - Ribbons in the Ditch
      - Four Ways and None
      - The Pack Left Behind
    victim: the pedlar
    scene: the crossroads
    brief: $victim, the pedlar, has wintered and summered here for years, and never goes ten steps without the pack. This morning the pack stood at the crossroads, and its owner was nowhere. Half the village says the devil came. The pedlar's partner says a neighbour did, and begs your help. $victim needs foxglove drops for a weak heart, and will not last beyond two days without them.
    method: $culprit stunned $victim with a stone, then used a hurdle as a sledge. $victim lies gagged in the disused lime kiln, while $culprit tries to think what to do next.
    before: $victim sold needles at every back door, and took payment partly in gossip.
    after: $culprit scorched a cloven hoofprint into the fingerpost, and let the village do the rest.
    found: A donkey is found standing over a full pack, braying at the empty road.
    ending: $victim is found in the old lime kiln, a day too late. Nobody uses the crossroads after dark again.
    cornered: $culprit offers to show where $victim is hidden, in return for an hour's start.
  - text: poisoning
    title:
      - Small Beer
      - The Last Round
      - A Cup on the Green
    victim: the ale taster
    scene: the maypole
    brief: $victim, the parish ale taster, was found dead this morning, sitting against the maypole with a cup in one hand. The dregs have killed a saucerful of flies. A second cup, full and harmless, stood alongside. The brewers of the parish club together to hire you, for the summer fair opens in two days, and the magistrate will have every barrel staved unless the poisoner is named.
    method: $culprit brought a jug, proposed a drink to end their difference, and, when $victim would not yield, tipped wolfsbane into one cup. $victim died within the hour, unable to call out.
    before: $victim tasted nine brews, condemned two, and grew talkative after the sixth.
    after: $culprit sank the jug in the duck pond and started a rumour of bad barley.
    found: Children come to hang garlands, and cannot wake the sleeper on the green.
    ending: Every barrel is emptied into the street. The fair moves to the next parish, and never comes back.
    cornered: $culprit pulls out what is left of the wolfsbane, and must be stopped from swallowing it.
  - text: crushing
    title:
      - The Measure of the Common
      - Windfall
      - Chains and Furlongs
    victim: the land surveyor
    scene: the cider press
    brief: $victim, who has spent a year surveying the common for the squire, was found dead this morning under the beam of the cider press. Its iron pin had not sheared; it had been drawn. Everybody hated the survey, yet the maps were left untouched. The squire's steward gives you two days to name one person. After that the squire will blame them all, and fence the common.
    method: $culprit let a coin roll onto the bed of the press. When $victim obligingly leaned in after it, $culprit knocked out the pin that held up the beam.
    before: $victim dragged a measuring chain behind the cottages, and saw over a good many hedges.
    after: $culprit tossed the pin into the nettles and uprooted some survey pegs, to suggest rioters.
    found: Somebody notices that the press is down, three months before the apples.
    ending: The common is fenced by autumn, and the village pays rent for its own grass.
    cornered: $culprit pretends that it was done for the common, and calls on the neighbours to riot.
  - text: fall
    title:
      - Rags on the Thorn
      - Eleven Steps Down
      - The One Who Knew Everybody
    victim: the bonesetter
    scene: the holy well
    brief: $victim, the bonesetter, knows what goes on under every roof for $<ten miles>, and this morning lay senseless at the foot of the holy well's steps. A length of twine still hung from the rail. A frightened apprentice asks for your help. The village has settled on a harmless tramp, now in the lock-up, and the assize judge who rides through in two days hangs briskly.
    method: $culprit tied twine across the third step before the meeting, just in case. When talk failed, $culprit begged $victim to go down and fetch a cup of the water.
    before: $victim paid three calls, refused cake at the last, and came home looking grim.
    after: $culprit slipped $victim's silver thimble into the bundle of a sleeping tramp.
    found: The first bucket of the day is dropped, and somebody runs for a hurdle.
    ending: The tramp hangs. $victim wakes a week later, remembering nothing, and will always wonder.
    cornered: $culprit bolts for the church, grips the door ring and claims sanctuary.

hour:
  - Before noon
  - This afternoon
  - Curfew tonight
  - Cockcrow tomorrow
  - Noon tomorrow
  - Tomorrow night
