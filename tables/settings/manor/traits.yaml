# The manor: traits of the suspects, with the evidence for and against each value.
traits:
  - text: Morning
    ask: Ask the servants, who know where everybody spent yesterday morning.
    values:
      - text: prayers
        is: was at prayers yesterday morning
        is-not: was not at prayers yesterday morning
        has:
          - $holder has $victim's diary, which names nobody. Yesterday's page says, "Tonight's appointment sat through morning prayers, I hear. Let us hope that the sermon took."
          - $holder found yesterday morning's hymn sheet at $scene, twisted to a rope and lying on $victim's glove. Only those at prayers had one, and $victim stayed in bed.
        lacks:
          - $victim remarked to $holder after dinner, "I have one appointment tonight, with somebody who skipped prayers this morning and could have used them."
          - $victim sent word to the chapel yesterday morning, to fix last night's meeting. $holder saw the sealed, blank envelope brought back. Its reader was not at prayers.
      - text: digging
        is: was digging snow yesterday morning
        is-not: was not digging snow yesterday morning
        has:
          - $holder found a mitten at $scene, on top of $victim's handkerchief. It is one of those handed out to yesterday morning's diggers, and $victim was not one.
          - $victim borrowed liniment from $holder after dinner. "For the one I'm meeting later, who dug snow all morning. I can afford to be kind."
        lacks:
          - $victim told $holder, "Tonight's appointment never lifted a shovel this morning. I do like to deal with a fellow idler."
          - Yesterday morning's diggers all have black hands from the tarred shovels. $holder has $victim's white card case from $scene, rifled by the culprit, and quite clean.
      - text: skating
        is: was skating yesterday morning
        is-not: was not skating yesterday morning
        has:
          - $victim told $holder, "I watched from my bed this morning while tonight's appointment went skating. So carefree. No, I shan't say which."
          - $holder found a skate key at $scene, lying on $victim's handkerchief. Only yesterday morning's skaters were given one, and $victim had stayed in bed.
        lacks:
          - $victim told $holder, "I had my opera glass on the skaters all morning, looking for the person I'm meeting tonight. Never appeared."
          - $holder found $victim's list of yesterday morning's skaters, every name struck through. Underneath is written, "So tonight's appointment lied about that as well."
  - text: Bedroom
    ask: Read the door cards; burst pipes have moved everyone, regardless of rank.
    values:
      - text: east wing
        is: sleeps in the east wing
        is-not: does not sleep in the east wing
        has:
          - $holder found a pencilled reminder in $victim's room. It says, "Tonight, $scene. Slip word under the bedroom door, east wing." It does not say which door.
          - $holder found a candlestick at $scene, its wax run over $victim's dropped glove. It is stamped for the east wing, where $victim did not sleep.
        lacks:
          - $victim told $holder, "I went along the whole east wing to leave word at one bedroom about tonight. Wrong part of the house entirely."
          - The east wing is locked at night, against the draught. $holder saw the wax on its lock unbroken at dawn. The culprit came from some other bed.
      - text: west wing
        is: sleeps in the west wing
        is-not: does not sleep in the west wing
        has:
          - $victim told $holder, "My appointment tonight has been put in the west wing, with the ghost. I pity the ghost."
          - $holder found a bedroom key's label at $scene, on top of $victim's spilt matches. The number is gone, but it says "West". $victim slept elsewhere.
        lacks:
          - Soot has fallen in every west wing bedroom, and gets on all who sleep there. $holder has $victim's white scarf from $scene, folded by the culprit, and spotless.
          - $victim told $holder, "At least tonight's appointment wasn't put in the west wing. People come out of there in no mood to be reasonable."
      - text: attics
        is: sleeps in the attics
        is-not: does not sleep in the attics
        has:
          - $victim came to $holder out of breath. "Sixty-two stairs to the attics, just to knock at a bedroom and confirm tonight's meeting."
          - $holder followed a trail of candle drips that starts at $scene, on $victim's dropped glove. It ends on the attic landing, among the bedroom doors.
        lacks:
          - $holder, sleepless, can swear that the shrieking attic stair was silent all night. The culprit went to $scene and back to bed without using it.
          - $victim told $holder, "The one I'm seeing tonight complains of people tramping about in the bedroom overhead." There is nothing over the attics.
  - text: Scent
    ask: Stand close. Nobody here has ever changed their scent.
    values:
      - text: lavender
        is: smells of lavender
        is-not: does not smell of lavender
        has:
          - $holder picked up $victim's muffler at $scene, neatly folded by somebody else. The folds reek of lavender, which $victim never wore.
          - $victim told $holder, "I used to like lavender. After tonight's interview I doubt that I shall ever care to smell it again."
        lacks:
          - Lavender makes the house spaniel sneeze. $holder offered it a rag with which the culprit wiped down $scene, and it only growled.
          - $victim told $holder, "Lavender gives me a headache, so it is a mercy that tonight's appointment wears something else."
      - text: camphor
        is: smells of camphor
        is-not: does not smell of camphor
        has:
          - $victim let $holder sniff the outside of the note that fixed last night's meeting. "Camphor. That person will never be troubled by moths, or admirers."
          - $holder found a crumb of camphor at $scene, shaken from a sleeve onto $victim's open pocket book. $victim loathed the stuff, and had none.
        lacks:
          - $victim told $holder, "A moth flew out of my appointment's sleeve while we were arranging tonight. Some people have never heard of camphor."
          - The house cat flees from camphor. $holder found it at $scene, asleep on a dust sheet that the culprit had worn as a cloak.
      - text: cloves
        is: smells of cloves
        is-not: does not smell of cloves
        has:
          - $holder found a pomander clove at $scene, trodden into $victim's dropped programme of charades. $victim wore no scent at all.
          - $victim told $holder, "I have to spend part of tonight with somebody who smells like a baked ham. It's the cloves."
        lacks:
          - $victim came to $holder for clove oil, with a toothache. "I tried the person I'm meeting tonight, who can't bear cloves in any form."
          - $victim showed $holder the envelope from last night's appointment, drenched in the sender's scent. $holder cannot name it, but it was certainly not cloves.
  - text: Ink
    ask: Look in the visitors' book or wage book; each uses one ink.
    values:
      - text: violet
        is: writes in violet ink
        is-not: does not write in violet ink
        has:
          - $holder raked a scrap from $victim's grate. It names $scene and an hour last night, in unsigned capitals, in violet ink.
          - $victim told $holder, "I am summoned to a meeting tonight, in violet ink. One can't be frightened of violet."
        lacks:
          - $victim told $holder, "Somebody has used up all the violet ink. I asked the one I'm meeting tonight, who has never written a word in it."
          - $holder found the summons to $scene in $victim's washbasin. The words have soaked away, and the water is murky, but without a tinge of violet.
      - text: green
        is: writes in green ink
        is-not: does not write in green ink
        has:
          - $holder found a broken nib at $scene, crusted green, on top of $victim's dropped card case. $victim only ever used pencil.
          - $holder saw $victim fold away a damp note, saying, "That's tonight settled." It left $victim's thumb green.
        lacks:
          - $victim patted a pocket and told $holder, "I am taking tonight's summons seriously. It's only the green ink people that I ignore."
          - $victim, who could not make out green ink by candlelight, read the note fixing last night's meeting at a glance, by $holder's candle.
      - text: black
        is: writes in black ink
        is-not: does not write in black ink
        has:
          - $holder has $victim's blotter, in which the note fixing last night's meeting lay while damp. The capitals show backwards, in plain black.
          - $victim told $holder, "Such a funereal note I have had about tonight. The blackest ink, and the pen has gone right through the paper."
        lacks:
          - $holder glimpsed the note calling $victim to $scene, by firelight and upside down. The ink was some bright colour, and not black.
          - $victim told $holder, "I never trust a person who uses coloured ink, and tonight I have to meet one."
  - text: Nightcap
    ask: Ask the kitchen, which sends everybody the same drink every night.
    values:
      - text: cocoa
        is: takes cocoa at bedtime
        is-not: does not take cocoa at bedtime
        has:
          - $holder found a skin of cocoa dried on $victim's card case at $scene. $victim drank nothing after dinner, so the culprit spilt it.
          - $victim told $holder, "It is absurd to be afraid of somebody who takes cocoa at bedtime. Still, I wish tonight were over."
        lacks:
          - $holder saw the splash where the culprit's nightcap hit $victim's pocket book at $scene. It had dried without a trace of brown grit, so it was not cocoa.
          - $victim told $holder, "I offered to have cocoa sent to our meeting tonight. It seems my appointment can't abide it."
      - text: brandy
        is: takes brandy at bedtime
        is-not: does not take brandy at bedtime
        has:
          - $holder found a nightcap glass from the kitchen's trays at $scene, standing on $victim's handkerchief. It smells of brandy. $victim drank nothing after dinner.
          - $victim told $holder, "I've set tonight's meeting late, so that the other party will have had the usual brandy. It loosens things."
        lacks:
          - $holder has $victim's diary, which names nobody. Yesterday's page says, "Tonight's appointment never touches spirits at bedtime, so will mean every word."
          - $victim told $holder, "We must meet promptly tonight, or the other party's nightcap will get cold." The brandy here is never served warm.
      - text: hot milk
        is: takes hot milk at bedtime
        is-not: does not take hot milk at bedtime
        has:
          - $holder found the cat at $scene, licking $victim's glove. The culprit had spilt a nightcap on it, and the stain is plain boiled milk.
          - $victim told $holder, "I'm meeting a grown adult tonight who can't sleep without plain hot milk. I expect to win."
        lacks:
          - The culprit's nightcap was spilt on $victim's handkerchief at $scene. $holder shows you the brown stain, which plain milk could never leave.
          - $victim told $holder, "I advised hot milk for the nerves, but tonight's appointment has some other nightcap, and will not change."
  - text: Eyesight
    ask: Hand them a letter, then point out something across the park.
    values:
      - text: short sight
        is: is short-sighted
        is-not: is not short-sighted
        has:
          - $holder found a spectacle lens at $scene, on top of $victim's dropped key. It makes everything smaller, so its owner is short-sighted. $victim wore none.
          - $victim told $holder, "I shall see tonight's appointment well before I am seen. The poor creature can make out nothing beyond $<a yard>."
        lacks:
          - $victim told $holder, "I fixed tonight's meeting by lifting one finger, from the far end of the long gallery. It was seen at once."
          - $victim told $holder, "The one I'm meeting tonight read me the stable clock from across the park, and told me not to be late."
      - text: long sight
        is: is long-sighted
        is-not: is not long-sighted
        has:
          - $holder found a folding reading glass at $scene, lying on $victim's open pocket book. Only the long-sighted need one, and $victim did not.
          - $victim told $holder, "Tonight's appointment can count rooks $<a mile> off, but can't read a menu. I shall bring something with small print."
        lacks:
          - $holder found $victim's locket at $scene, its tiny hidden catch picked open by the culprit, by one candle. Nobody long-sighted could have found it.
          - $victim told $holder, "I can hide nothing in small print tonight. The other party reads it close up, without a glass."
      - text: keen sight
        is: has perfect sight
        is-not: does not have perfect sight
        has:
          - $victim told $holder, "I must watch my face tonight. That one sees everything, near or far, and has never needed a lens."
          - $holder has $victim's diary, which names nobody. Yesterday's page says, "Tonight's appointment has perfect eyes, near and far. I should have drawn the curtains."
        lacks:
          - $holder found a chip of spectacle lens at $scene, trodden into $victim's dropped scarf. It is too small to test, but $victim wore none.
          - $victim told $holder, "I shall keep the candle low tonight. The other party's eyes are bad enough by daylight."
  - text: Pastime
    ask: Watch after dinner; above stairs or below, each plays one game only.
    values:
      - text: chess
        is: plays chess
        is-not: does not play chess
        has:
          - $victim told $holder, "The trouble with meeting a chess player is that tonight will have been thought out six moves ahead."
          - $holder found a pawn from a pocket chess set at $scene, on top of $victim's dropped scarf. $victim played no games, so it was the culprit's.
        lacks:
          - $holder has $victim's diary, which names nobody. Yesterday's page says, "Tonight, checkmate. A pity that the other party does not play, and will miss the beauty of it."
          - $victim told $holder, "The person I'm meeting tonight calls the knight a horsey. I don't anticipate any deep strategy."
      - text: whist
        is: plays whist
        is-not: does not play whist
        has:
          - $victim told $holder, "My appointment tonight can't come until the last rubber of whist. Never misses one, and never wins."
          - $holder found a bone whist counter at $scene, bitten nearly through, on top of $victim's dropped key. $victim played no games.
        lacks:
          - $victim told $holder, "I warned tonight's appointment that I hold all the trumps, and then had to explain what trumps are."
          - $victim told $holder, "At least I needn't wait for the card tables to break up. The one I'm meeting never touches a pack."
      - text: billiards
        is: plays billiards
        is-not: does not play billiards
        has:
          - $holder found $victim's card case at $scene, smeared by the culprit with blue billiard chalk. $victim never went near the table.
          - $holder found a pencilled reminder in $victim's room. It says, "Tonight, $scene, once a certain person has finished at billiards."
        lacks:
          - $victim told $holder, "I suggested the billiard room for tonight's meeting, but the other party has never played, and would be noticed."
          - Every billiard player here has blue chalk in the cuffs. $holder shows you where the culprit leaned on $victim's white scarf at $scene. There is no blue.
