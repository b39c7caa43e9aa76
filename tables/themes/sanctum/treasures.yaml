# The sanctum's treasures and useful gear.
treasures:
  - text: a string of wedding rings, each cut through
    tags: modest
  - text: a silver rattle with no tooth marks
    tags: modest
  - text: a locket with the portrait scraped out
    tags: modest
  - text: a set of ivory paddles, for lifting off faces
    tags: modest
  - text: a silver throat funnel, dented by teeth
    tags: modest
  - text: a captain's spyglass, ticketed "Widow, no further use"
    tags: modest
  - text: a naming cup with its name filed off
    tags: modest
  - text: a bride's pearl comb, never worn
    tags: modest
  - text: a drummer boy's medal, with the letter that came with it
    tags: modest
  - text: an almoner's mask of featureless white jade
    tags: rich
  - text: a gold chain of office, made of melted lockets
    tags: rich
  - text: the deed to a vineyard, signed with a number
    tags: rich
  - text: a crystal flask that sings with a great soprano's stolen voice
    tags: rich
  - text: a small coronet, padded to fit a smaller head
    tags: rich
  - text: a pair of open hands in gold, set with moonstones
    tags: rich
  - text: a mourning band studded with sapphires
    tags: rich
  - text: a walnut cradle inlaid with silver stars
    tags: bulky
    note: It takes two to carry, and they find themselves walking softly.
  - text: a tapestry of a family, with one figure unpicked
    tags: bulky
    note: Heavy as a man. The family will pay double, and ask where he is.
  - text: a tall mirror in a frame of gilded poppies
    tags: bulky
    note: It needs two bearers, and any fall breaks it.
  - text: a blank mask of warm wax
    tags: magic
    note: Nobody remembers meeting its wearer. It lasts until it is near a fire.
  - text: a small jug with a silver stopper
    tags: magic
    note: Uncorked at a speaker, it takes their voice unless they $<save/resist>. It holds one, until opened.
  - text: a mother's darning needle
    tags: magic
    note: A name sewn with it into a collar cannot be stolen or forgotten while the thread lasts.
  - text: a comforter's grey handkerchief
    tags: magic
    note: Once a day it wipes away a fear or charm. Wrung out over someone else, it passes that on.
  - text: a door key worn thin by holding
    tags: magic
    note: Once, it makes any door open on its carrier's home.
  - text: a gold pendant stamped with a guest's number
    tags: cursed
    note: Each dawn one more friend forgets the carrier's name, until someone who remembers takes it from them.
  - text: a silver locket that will not stay shut
    tags: cursed
    note: Its carrier mourns the girl pictured inside, and gets no rest from sleep until it is laid on her grave in the nearest churchyard.
gear:
  - a guest's grey robe and hood
  - two pairs of silent felt slippers
  - a slate on a cord, with chalk
  - a smuggled hand mirror
  - a flask of poppy broth, three doses
  - $<forty feet> of knotted bandage
  - a ball of soft wax, enough for six pairs of ears
  - a shaded night light, with oil for six hours
