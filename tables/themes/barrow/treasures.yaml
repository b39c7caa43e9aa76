# The barrow's treasures and useful gear.
treasures:
  - text: a jet necklace, restrung ninety times
    tags: modest
  - text: a bronze razor engraved with a ship
    tags: modest
  - text: an archer's greenstone wrist guard, with gold rivets
    tags: modest
  - text: a string of blue glass stars from a far country
    tags: modest
  - text: a pair of gold hair rings, with the plait still in them
    tags: modest
  - text: a flesh hook with a row of little bronze swans
    tags: modest
  - text: a shale cup worn thin on one side
    tags: modest
  - text: a child's first dagger, never sharpened
    tags: modest
  - text: a boar's-tusk bridle, mended with tin
    tags: modest
  - text: a gold collar as thin as the new moon
    tags: rich
  - text: a cup carved from one lump of red amber
    tags: rich
  - text: a dagger hilt set with ten thousand gold pins
    tags: rich
  - text: a blue-green disc inlaid with the seven stars
    tags: rich
  - text: a twisted gold torc, cut to get it off
    tags: rich
  - text: a gold lozenge ruled with a lost calendar
    tags: rich
  - text: a mace of fossil coral, ringed with zigzag gold
    tags: rich
  - text: a bronze cult wagon crowded with stags and mourners
    tags: bulky
    note: It takes two to carry, and rolls back towards the barrow if set down.
  - text: a parade shield of a thousand bosses
    tags: bulky
    note: It is as wide as a door and as thin as a leaf. One dent halves its worth.
  - text: a throne back of walrus ivory
    tags: bulky
    note: It needs two bearers, and passes a crawl only on edge.
  - text: a warden's ash staff, ringed with bronze
    tags: magic
    note: Once a day, three knocks make one dead thing stand aside for a round.
  - text: a sickle of black flint
    tags: magic
    note: It cuts any cord, root or web at a touch, and nothing that bleeds.
  - text: a bone whistle made from a swan's wing
    tags: magic
    note: Once a day it wakes every sleeper in earshot, however they came to sleep.
  - text: a king's bronze ankle bell
    tags: magic
    note: It is silent, unless something dead is within $<thirty feet> and moving.
  - text: a beaker with a corded rim
    tags: magic
    note: Two who drink from it share their wounds equally until dawn.
  - text: a gold arm ring, warm from its owner
    tags: cursed
    note: Its wearer cannot refuse a request for a gift. It comes off only when its wearer lies on a grave.
  - text: a thin diadem stamped with wheat
    tags: cursed
    note: When its owner is hurt, a field near home fails. Burying the diadem in ploughland ends this.
gear:
  - a pair of leather elbow and knee guards
  - $<fifty feet> of honeysuckle rope
  - a fire kit of flint, pyrites and tinder fungus
  - six rushlights in a bark tube
  - an oak lever shod with bronze
  - a pot of red ochre, enough for four faces
  - three days of barley cake and hard cheese
  - a drag sledge, narrow enough for a crawl
