# The drowned temple's treasures and useful supplies.
treasures:
  - text: two dozen silver pilgrim badges
    tags: modest
  - text: a christening spoon with a seahorse handle
    tags: modest
  - text: a string of red coral prayer beads
    tags: modest
  - text: a lump of silver coins, fused by the sea
    tags: modest
  - text: a sperm whale's tooth scrimshawed with a psalm
    tags: modest
  - text: a silver bosun's whistle, given in thanks
    tags: modest
  - text: a cake of the temple's purple dye
    tags: modest
  - text: a mother-of-pearl comb for the goddess's hair
    tags: modest
  - text: a sailor's gold earring, tagged "for my burial"
    tags: modest
  - text: a nautilus chalice on a golden foot
    tags: rich
  - text: a pair of gloves knitted from sea silk
    tags: rich
  - text: a black pearl shaped like a praying hand
    tags: rich
  - text: a gold salt cellar rigged as a ship
    tags: rich
  - text: a loaf of ambergris stamped with the temple seal
    tags: rich
  - text: a moonstone tiara showing all eight phases
    tags: rich
  - text: forty gold rings, once thrown to the sea
    tags: rich
  - text: a narwhal-tusk crozier $<nine feet> long
    tags: bulky
    note: It needs both hands, and an argument at every corner.
  - text: a gilded figurehead of the goddess
    tags: bulky
    note: Two must carry her, but she floats and can be towed.
  - text: a clamshell font rimmed with silver
    tags: bulky
    note: It weighs as much as a pony, and keeps refilling.
  - text: a sailor's tin locket, shaped like a cork
    tags: magic
    note: The wearer cannot sink, even on purpose.
  - text: a cruet of wave-stilling oil
    tags: magic
    note: It holds three drops. Each calms a wave, beast or mob for $<a turn>.
  - text: a sounding lead on a red line
    tags: magic
    note: Lowered anywhere, it calls out the depth and what waits there.
  - text: a limpet-shell ring
    tags: magic
    note: Once a day, that hand grips any surface immovably for $<a turn>.
  - text: a trident with one bent tine
    tags: magic
    note: Planted upright, it holds water back $<ten feet> for $<a turn> daily.
  - text: a wedding band engraved "Yours, the Sea"
    tags: cursed
    note: Waves attack anyone the wearer is fond of. It stays on until a priest annuls the match.
  - text: a silver cup crusted with salt
    tags: cursed
    note: Its owner finds every drink brine until the cup is freely accepted.

gear:
  - a cork jacket embroidered with prayers
  - $<fifty feet> of tarred bell rope
  - six candles that light even when wet
  - a $<ten-foot> sounding pole, notched in feet
  - four days' salt cod
  - two flasks of holy water, slightly fishy
  - a bucket with a glass bottom
  - a tub of goose grease against cold water
