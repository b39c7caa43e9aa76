# The ship: crimes, and the clock that the case runs on.
crimes:
  - text: overboard
    title:
      - One Short at Muster
      - The Long Wake
      - Lost, Presumed Pushed
    victim: the owners' agent
    scene: the taffrail
    brief: $victim, the owners' agent, did not answer at muster this morning. One shoe was found at the taffrail, beside four long scratches in the varnish. No sea came aboard all night. The captain asks you to find out who did it, being unable to trust anybody else. The ship makes port in two days, and once the gangplank is down, the culprit will simply walk away.
    method: $culprit pointed out something shining in the wake. When $victim leaned over to see, $culprit took hold of both ankles. The creak of the rudder covered the rest.
    before: $victim went through the ship with a notebook, finding fault and asking after people's pasts.
    after: $culprit left an empty gin bottle rolling about nearby, and overlooked the shoe.
    found: A hand sent to put out the stern lantern trips over a shoe.
    ending: The log says "lost overboard". Everybody is paid off, and one of them signs on again.
    cornered: $culprit climbs onto the rail, and threatens to follow $victim.
  - text: bludgeoning
    title:
      - No Hand on the Wheel
      - The Empty Quarterdeck
      - Two Points Off Course
    victim: the captain
    scene: the binnacle
    brief: $victim, the captain, sent the watch forward last night and took the wheel alone. At dawn the wheel was lashed, and the captain lay senseless at the binnacle with a broken head. The officers suspect each other, and agree only on asking you. The crew are already collecting in corners. Unless somebody is in irons within two days, they will take the ship and choose their own course.
    method: $victim had cleared the deck so that they could talk. $culprit, refused for the last time, pulled a belaying pin from the rail and struck once.
    before: $victim read old papers in the great cabin, and came out looking for somebody.
    after: $culprit lashed the wheel, rinsed the pin and put it back among forty others.
    found: The sun comes up on the wrong side, and somebody goes aft to ask why.
    ending: The crew seize the ship. Those who object get a boat, a keg and the senseless captain.
    cornered: $culprit runs forward, shouting that the officers want a scapegoat, and calls for mutiny.
  - text: vanishing
    title:
      - A Knocking Below
      - The Tune Stops
      - Nowhere to Go but Down
    victim: the ship's fiddler
    scene: the cable tier
    brief: $victim, the ship's fiddler, is missing. The fiddle lay smashed at the cable tier this morning, and the watch swear that nothing went over the side. Since then a faint knocking has been heard, which the crew take for a ghost. The captain asks you to find who knows more. Six hundred casks fill the hold, and nobody shut away down there can last beyond two days.
    method: $culprit knocked $victim down with a mallet and, thinking it murder, sealed $victim in an empty cask. $victim has since woken, at the bottom of the hold.
    before: $victim tried out a new ballad, with a verse for everybody and one held back.
    after: $culprit chalked "condemned beef" on the cask, and began talking about ghosts.
    found: Nobody plays for the morning's hauling, and a search turns up a broken fiddle.
    ending: The knocking stops. The cask is opened in port, and no crew will sail in the ship again.
    cornered: $culprit offers to point out the cask, in exchange for a boat and a compass.
  - text: poisoning
    title:
      - A Dipper of Water
      - The Governor's Passage
      - Short Rations
    victim: the recalled governor
    scene: the water butt
    brief: $victim, a governor going home in some disgrace, was found dead at the water butt this morning, blue at the lips. A tin mug lay alongside. Now nobody dares to drink, though the ship's cat has done so and thrives. The captain asks you to prove that one person was meant, and by whom. In two days thirst will turn the crew to the rum, and then to knives.
    method: $culprit had smeared a mug with the paste used for the ship's rats. When talking had made $victim hoarse, and changed nothing, $culprit politely filled it.
    before: $victim held court under the awning, recalling faces from years of signing warrants.
    after: $culprit threw the paste pot overboard, and let it be thought that the water had turned.
    found: The queue for the morning's water finds somebody already at its head.
    ending: The crew stave the water casks and broach the rum. The ship arrives a week late, under tow.
    cornered: $culprit snatches an axe and stands over the last sweet water, naming terms.
  - text: stabbing
    title:
      - Irons
      - Dead Before the Trial
      - A Berth with Bars
    victim: the state prisoner
    scene: the brig
    brief: $victim, a prisoner being carried home to give evidence, had the run of the ship by day and was locked up at night. This morning the prisoner lay dead at the brig, stabbed through the bars. The escorting officer, who was drunk, begs your help. A naval cutter will meet the ship in two days, and failing a culprit, its commander will hang the sentry.
    method: $culprit waited for the sentry to slip off to the galley, then called $victim close to the grating, to whisper. The last word was a sharpened marlinspike.
    before: $victim strolled the deck on parole, telling people how much could be remembered at a trial.
    after: $culprit pushed the spike into the sleeping sentry's kit, point first.
    found: A bowl of porridge is pushed through the bars, and is not taken.
    ending: The sentry is hanged from the yardarm, protesting, and the ship is held for a year.
    cornered: $culprit seizes a lantern and makes for the powder.
  - text: crushing
    title:
      - Dead Weight
      - Stand from Under
      - The Price of Pearls
    victim: the pearl buyer
    scene: the main hatch
    brief: $victim, a pearl buyer who has made this passage many times, was found dead at the main hatch this morning, beneath a cask that had been slung overhead. The fall of the tackle was cut, and the pearls are all in their belt. The captain asks you to settle it. Port is two days off, and its harbour master impounds any ship with an unexplained corpse, and everybody in it.
    method: $culprit chose the spot, and stood so that $victim must stand under the slung cask. $culprit gave $victim three chances to relent, and then cut the rope.
    before: $victim weighed pearls on deck, and traded a small one for a large piece of gossip.
    after: $culprit frayed the cut rope with a thumbnail, and did only one of the ends.
    found: The morning watch smell vinegar, and follow it to a burst cask.
    ending: The ship lies impounded through the fever season. One in five never goes ashore.
    cornered: $culprit swarms up the rigging with a knife, and starts cutting things.

hour:
  - Forenoon watch
  - First dog watch
  - Middle watch
  - Dawn tomorrow
  - Noon tomorrow
  - Tomorrow night
