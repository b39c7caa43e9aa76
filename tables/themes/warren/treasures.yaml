# The warren's stolen valuables and useful supplies.
treasures:
  - text: a dozen christening spoons, no two initials alike
    tags: modest
  - text: a farm wife's egg money, strung like beads
    tags: modest
  - text: a silver egg cup, used as a goblet
    tags: modest
  - text: a string of horse brasses worn as medals
    tags: modest
  - text: a parson's snuffbox, used as a salt cellar
    tags: modest
  - text: a ploughing cup with jam in it
    tags: modest
  - text: an ounce of saffron, labelled RED GRASS
    tags: modest
  - text: a pair of shoe buckles, shoes snipped off
    tags: modest
  - text: a lump of sixpences, stuck together with pudding
    tags: modest
  - text: a mayor's chain, shortened to fit a weasel
    tags: rich
  - text: a golden egg, blown and mended
    tags: rich
  - text: nine wedding rings on a curtain rod
    tags: rich
  - text: a pearl necklace restrung as an abacus
    tags: rich
  - text: an ivory chess queen, dressed as a doll
    tags: rich
  - text: a bishop's amethyst, set in a bull's nose ring
    tags: rich
  - text: a black truffle the size of a cat
    tags: rich
  - text: a champion cheese in a red ribbon
    tags: bulky
    note: It takes two to roll, and can be smelt rooms away.
  - text: the gilded cockerel from a church spire
    tags: bulky
    note: $<Four feet> tall, it swings into every draught, carrier and all.
  - text: a walnut spinet, lately a hutch
    tags: bulky
    note: Two must carry it, and it plays at every bump.
  - text: a hagstone on a red thread
    tags: magic
    note: Looking through it shows true shapes, once a day.
  - text: a single seven-furlong slipper
    tags: magic
    note: Once a day, step to anywhere in sight; $<save/dodge> or land sprawling.
  - text: a blackthorn cudgel that twitches
    tags: magic
    note: On command, it fights alone for three rounds, once a day.
  - text: a moleskin waistcoat with the fur inside
    tags: magic
    note: The wearer swims through loose earth for $<a turn> each day.
  - text: a darned tablecloth smelling of gravy
    tags: magic
    note: Spread daily, it serves four with somebody else's dinner.
  - text: a stack of very yellow sovereigns
    tags: cursed
    note: Once spent they become leaves, with the spender's name on each.
  - text: a rabbit's foot mounted in gold
    tags: cursed
    note: Reroll one save daily. A huge ghostly rabbit thumps all night, spoiling the owner's rest, until the foot is buried.

gear:
  - $<fifty feet> of washing line, with pegs
  - six tallow candles, lightly nibbled
  - a pork pie that feeds four
  - a stable lantern and a flask of oil
  - a short spade and a $<ten-foot> beanpole
  - a bag of salt and twelve iron nails
  - a crock of goose grease
  - three comfrey poultices
