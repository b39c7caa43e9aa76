# The fortress's treasures and useful gear.
treasures:
  - text: a silver bugle mouthpiece, on a bootlace
    tags: modest
  - text: a long-service medal with nine bars, the last three home-made
    tags: modest
  - text: an ensign's gilt gorget, padded to fit a child
    tags: modest
  - text: a pair of silver spurs, tied with a plait of mane
    tags: modest
  - text: a chess set carved from horse bone, both sides in one uniform
    tags: modest
  - text: a locket whose portrait has been thumbed away
    tags: modest
  - text: a surgeon's ivory-handled saw
    tags: modest
  - text: a tobacco box of foreign silver, engraved "To my enemy"
    tags: modest
  - text: a string of amber prayer beads, one for each winter served
    tags: modest
  - text: a marshal's baton, studded with gold eagles
    tags: rich
  - text: the gilded key of the fortress, made only for surrendering
    tags: rich
  - text: a hostage's jade collar, let out three times with wire
    tags: rich
  - text: a sword of honour, its garnet hilt never gripped
    tags: rich
  - text: a gold-mounted spyglass, stuck at the range of one far roof
    tags: rich
  - text: half of a treaty seal, in solid gold
    tags: rich
  - text: a gold ingot, stamped as a year's pay for a company
    tags: rich
  - text: the officers' silver centrepiece, in the shape of the fortress
    tags: bulky
    note: It takes two to carry, and shows one tower that is not there.
  - text: a tapestry of the relief arriving, woven in advance
    tags: bulky
    note: It is as heavy as a man, and worth half if cut or wetted.
  - text: a suit of gilded parade armour for a horse
    tags: bulky
    note: It makes three loads, and rings at every step unless padded.
  - text: a sentry's horn whistle
    tags: magic
    note: Only the blower's friends can hear it, through a mile of rock.
  - text: a corporal's tin mug
    tags: magic
    note: Once a day, all who share a drink from it may use the best roll among them on their next save together.
  - text: a sapper's stub of blue chalk
    tags: magic
    note: A doorway drawn on a wall opens for a round. There is enough for three.
  - text: a stone from the first rampart
    tags: magic
    note: Set down, it becomes a waist-high wall $<ten feet> long for $<a turn>, once a day.
  - text: a furlough pass with the dates left blank
    tags: magic
    note: Signed, it sends the bearer home for one hour, and then back. It works once.
  - text: a castellan's gold chain of office
    tags: cursed
    note: Its wearer cannot leave any room until everyone else has. It comes off only for a willing successor.
  - text: a hero's ruby star, won by somebody else
    tags: cursed
    note: Foes attack its owner first. It always returns, until it is laid on a soldier's grave.

gear:
  - an entrenching spade, sharpened on one side
  - a grapnel bound in rag, with $<forty feet> of line
  - a tin of army biscuit, four days' worth
  - a coil of slow match, knotted at each hour
  - a bag of caltrops
  - three field dressings, washed and rolled again
  - a hand periscope of tin
  - a dark lantern with a red glass, half full
