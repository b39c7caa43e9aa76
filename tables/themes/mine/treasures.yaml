# The mine's treasures and useful gear.
treasures:
  - text: a long-service watch, engraved with the wrong name
    tags: modest
  - text: a lump of smuggled silver ore, shaped like a pasty
    tags: modest
  - text: a deputy's silver-shod yardstick, two inches short
    tags: modest
  - text: a set of gold false teeth, stamped COMPANY PROPERTY
    tags: modest
  - text: a pony's prize browband with silver bells
    tags: modest
  - text: a burial club's silver chain of office
    tags: modest
  - text: a surveyor's compass of pearwood and brass
    tags: modest
  - text: a foreman's silver whistle, bitten flat at the tip
    tags: modest
  - text: a chess set whittled from blue spar
    tags: modest
  - text: the silver spade that cut the first sod
    tags: rich
  - text: a nugget shaped exactly like an ear
    tags: rich
  - text: a whole quarter's wages, never paid out
    tags: rich
  - text: a gilt birdcage with a garnet perch
    tags: rich
  - text: a fern of natural wire silver
    tags: rich
  - text: five rough emeralds, sooted to pass for coal
    tags: rich
  - text: the chairman's jewelled helmet, never worn
    tags: rich
  - text: a cake of silver from the smelter
    tags: bulky
    note: Cast too heavy to steal; it needs four bearers or wheels.
  - text: a geode the size of a hip bath
    tags: bulky
    note: It rolls well, especially downhill and unattended.
  - text: the works band's silver-plated bass horn
    tags: bulky
    note: It fills both arms and moans in every draught.
  - text: a pocket pit prop of black larch
    tags: magic
    note: On command it grows to $<twenty feet> and holds any weight.
  - text: a pick with a hazel haft
    tags: magic
    note: It strikes at $<+1 to hit>, and twitches within $<thirty feet> of gold.
  - text: a jet canary on a pin
    tags: magic
    note: Once a day it faints, taking a poison's effect for you.
  - text: a stick of surveyor's blue chalk
    tags: magic
    note: Stone is transparent inside its circles for $<a turn>; six uses.
  - text: a widow's black candle
    tags: magic
    note: Lit for someone, it leans towards them until they die.
  - text: a gold tally stamped with the number one
    tags: cursed
    note: Its owner sleepwalks nightly to the lowest ground, and digs, until it is hung on a tally board.
  - text: a warm nugget that beats faintly
    tags: cursed
    note: It gains a pound daily, and its keeper loses one, until it is put back in the rock.

gear:
  - a dozen tallow dips and a clay holder
  - a gauze lamp, filled and trimmed
  - $<sixty feet> of tarred winding rope
  - a hammer and six iron wedges
  - two powder cartridges in a dry tin
  - a boiled-leather helmet and knee pads
  - three pasties, hard enough to last
  - a folding ladder of chain and ash rungs
