# The manor: traits of the suspects, with the evidence for and against each value.
traits:
  - text: Morning
    ask: Ask the servants, who know where everybody spent yesterday morning.
    values:
      - text: prayers
        is: was at prayers yesterday morning
        is-not: was not at prayers yesterday morning
        has:
          - $holder heard the culprit at $scene last night, whispering to $victim, "I sat through this morning's sermon on mercy, and I thought of you."
          - $holder found yesterday morning's hymn sheet at $scene, crushed round $victim's torn-off button. Only those at prayers had one, and $victim had stayed in bed.
        lacks:
          - $victim remarked to $holder after dinner, "I have one appointment tonight, with somebody who skipped prayers this morning and could have used them."
          - $holder heard $victim at $scene last night, describing how the chaplain's wig caught fire at morning prayers. The culprit had not been there, and wanted details.
      - text: digging
        is: was digging snow yesterday morning
        is-not: was not digging snow yesterday morning
        has:
          - $holder heard $victim at $scene last night, saying, "A whole morning shovelling the drive. Were you so keen to get away from me?"
          - $victim borrowed liniment from $holder after dinner. "For the one I'm meeting later, who dug snow all morning. I can afford to be kind."
        lacks:
          - $victim told $holder, "Tonight's appointment never lifted a shovel this morning. I do like to deal with a fellow idler."
          - $holder heard the culprit ask $victim at $scene how far the morning's digging had got. Every digger knew, to the yard.
      - text: skating
        is: was skating yesterday morning
        is-not: was not skating yesterday morning
        has:
          - $victim told $holder, "I watched from my bed as tonight's appointment fell over on the lake. Four times. I shall open with that."
          - $holder found a skate key at $scene, lying on $victim's handkerchief. They were handed out yesterday to the morning's skaters, and $victim had stayed in bed.
        lacks:
          - $victim told $holder, "I had my opera glass on the skaters all morning, looking for the person I'm meeting tonight. Never appeared."
          - $holder heard the culprit whisper at $scene, "If I had gone skating this morning, I might have drowned and spared you the trouble." $victim agreed.
  - text: Bedroom
    ask: Read the door cards; burst pipes have moved everyone, regardless of rank.
    values:
      - text: east wing
        is: sleeps in the east wing
        is-not: does not sleep in the east wing
        has:
          - $holder heard the culprit complain to $victim at $scene of being woken by the sun full on the pillow. Only the east wing gets it.
          - $holder found a candlestick at $scene, its wax run over $victim's dropped glove. It is stamped for the east wing, where $victim did not sleep.
        lacks:
          - $victim told $holder, "I went along the whole east wing to leave word at one bedroom about tonight. Wrong part of the house entirely."
          - The east wing is locked nightly against the draught. $holder heard the culprit at $scene, telling $victim, "Nobody locks my corridor. I have all night."
      - text: west wing
        is: sleeps in the west wing
        is-not: does not sleep in the west wing
        has:
          - $victim told $holder, "My appointment tonight has been put in the west wing, with the ghost. I pity the ghost."
          - $holder heard the culprit whisper to $victim at $scene, "That ivy scratches at my bedroom window all night." Only the west wing has ivy.
        lacks:
          - Soot has fallen in every west wing bedroom, and gets on all who sleep there. $holder has $victim's white scarf from $scene, wrung by the culprit, and spotless.
          - $holder heard $victim at $scene last night, saying, "Be thankful they didn't put you in the west wing. It has mushrooms."
      - text: attics
        is: sleeps in the attics
        is-not: does not sleep in the attics
        has:
          - $victim came to $holder out of breath. "Sixty-two stairs to the attics, just to knock at a bedroom and confirm tonight's meeting."
          - $holder heard the culprit whisper to $victim at $scene, "I sleep with the slates a foot from my nose. Don't tell me about hardship."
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
          - $holder picked up $victim's muffler at $scene. It has been gripped in two fists, and reeks there of lavender, which $victim never wore.
          - $holder heard $victim at $scene last night, calling, "You may as well come out. I can smell the lavender from here."
        lacks:
          - Lavender makes $victim's lapdog sneeze. $holder offered it the cuff that the culprit gripped, found at $scene, and it only growled.
          - $holder heard $victim at $scene last night, saying, "You should change to lavender. People forgive anything in somebody who smells like their grandmother."
      - text: camphor
        is: smells of camphor
        is-not: does not smell of camphor
        has:
          - $victim let $holder sniff the outside of the note that fixed last night's meeting. "Camphor. That person will never be troubled by moths, or admirers."
          - $holder found a crumb of camphor at $scene, caught in $victim's broken watch chain. $victim loathed the stuff, and had none.
        lacks:
          - $victim told $holder, "A moth flew out of my appointment's sleeve while we were arranging tonight. Some people have never heard of camphor."
          - The house cat flees from camphor. $holder saw it at $scene last night, winding round the ankles of the dark shape talking to $victim.
      - text: cloves
        is: smells of cloves
        is-not: does not smell of cloves
        has:
          - $holder found a pomander clove at $scene, trodden into $victim's dropped programme of charades. $victim wore no scent at all.
          - $victim told $holder, "I have to spend part of tonight with somebody who smells like a baked ham. It's the cloves."
        lacks:
          - $holder heard $victim at $scene last night, begging a drop of clove oil for a tooth. The culprit whispered, "I never use it."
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
          - $holder found a broken nib at $scene, crusted green, beside a paper that $victim had evidently refused to sign. $victim only ever used pencil.
          - $holder saw $victim fold away a damp note, saying, "That's tonight settled." It left $victim's thumb green.
        lacks:
          - $holder heard $victim at $scene last night, saying, "I took your note seriously. It's only the green ink people that I ignore."
          - $victim, who could not make out green ink by candlelight, read the note fixing last night's meeting at a glance, by $holder's candle.
      - text: black
        is: writes in black ink
        is-not: does not write in black ink
        has:
          - $holder has $victim's blotter, in which the note fixing last night's meeting lay while damp. The capitals show backwards, in plain black.
          - $holder heard $victim at $scene last night, saying, "Such a funereal note you sent. Do you never tire of black ink?"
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
          - $holder heard $victim at $scene last night, saying, "It is hard to feel threatened by somebody with a cocoa moustache."
        lacks:
          - $holder saw the splash where the culprit's nightcap hit $victim's pocket book at $scene. It had dried without a trace of brown grit, so it was not cocoa.
          - $victim told $holder, "I offered to have cocoa sent to our meeting tonight. It seems my appointment can't abide it."
      - text: brandy
        is: takes brandy at bedtime
        is-not: does not take brandy at bedtime
        has:
          - $holder heard $victim at $scene last night, saying, "That is your bedtime brandy talking, and it is no cleverer than you are."
          - $victim told $holder, "I've set tonight's meeting late, so that the other party will have had the usual brandy. It loosens things."
        lacks:
          - $holder heard the culprit whisper to $victim at $scene, "I never touch spirits at night. I know exactly what I am saying."
          - $victim told $holder, "We must meet promptly tonight, or the other party's nightcap will get cold." The brandy here is never served warm.
      - text: hot milk
        is: takes hot milk at bedtime
        is-not: does not take hot milk at bedtime
        has:
          - $holder heard the culprit at $scene last night, whispering to $victim, "Do come to the point. My hot milk is growing a skin."
          - $victim told $holder, "I'm meeting a grown adult tonight who can't sleep without plain hot milk. I expect to win."
        lacks:
          - The culprit's nightcap was spilt over $victim's shoe at $scene. $holder shows you the brown stain, which plain milk could never leave.
          - $holder heard $victim advise hot milk for the nerves, at $scene last night. "I have my own nightcap," the culprit whispered, "and it isn't that."
  - text: Eyesight
    ask: Hand them a letter, then point out something across the park.
    values:
      - text: short sight
        is: is short-sighted
        is-not: is not short-sighted
        has:
          - $holder saw a dark shape at $scene last night, bowing to a post. $victim called out, "Over here. You really can't see a yard, can you?"
          - $holder heard $victim at $scene last night, saying, "Read it yourself. Must you put your nose right on the page?"
        lacks:
          - $holder saw $victim, far off at $scene with a candle, lift one finger. A dark shape forty paces away saw it, and went straight over.
          - $victim told $holder, "The one I'm meeting tonight read me the stable clock from across the park, and told me not to be late."
      - text: long sight
        is: is long-sighted
        is-not: is not long-sighted
        has:
          - $holder saw two shadows at $scene last night. $victim handed over a paper, and the other held it out at the full stretch of an arm.
          - $victim told $holder, "Tonight's appointment can count rooks a mile off, but can't read a menu. I shall bring something with small print."
        lacks:
          - $holder heard $victim at $scene last night, saying, "So you can read the tiny writing in a locket, and by one candle. Much good may it do you."
          - $victim told $holder, "The one I'm meeting tonight took a splinter out of my thumb last week. I couldn't even see it."
      - text: keen sight
        is: has perfect sight
        is-not: does not have perfect sight
        has:
          - $victim told $holder, "I must watch my face tonight. That one sees everything, near or far, and has never needed a lens."
          - $holder heard the culprit whisper to $victim at $scene, "I can read a banknote or a weathercock as well as any hawk. I know what I saw."
        lacks:
          - $holder found a chip of spectacle lens at $scene, in a fold of $victim's torn collar. It is too small to test, but $victim wore none.
          - $holder heard $victim at $scene last night, saying, "With eyes as bad as yours, I wonder you can be sure of anything."
  - text: Pastime
    ask: Watch after dinner; above stairs or below, each plays one game only.
    values:
      - text: chess
        is: plays chess
        is-not: does not play chess
        has:
          - $holder heard $victim at $scene last night, saying, "You do this at chess, too. You bring everything out early and then sulk."
          - $holder found a pawn from a pocket chess set at $scene, inside $victim's dropped slipper. $victim played no games, so it was the culprit's.
        lacks:
          - $holder heard $victim say "Checkmate" at $scene last night. The culprit whispered, "You know I don't play."
          - $victim told $holder, "The person I'm meeting tonight calls the knight a horsey. I don't anticipate any deep strategy."
      - text: whist
        is: plays whist
        is-not: does not play whist
        has:
          - $victim told $holder, "My appointment tonight can't come until the last rubber of whist. Never misses one, and never wins."
          - $holder found a bone whist counter at $scene, bitten nearly through, on top of $victim's dropped key. $victim played no games.
        lacks:
          - $holder heard $victim boast at $scene of holding all the trumps, and then have to explain to the culprit what trumps are.
          - $victim told $holder, "At least I needn't wait for the card tables to break up. The one I'm meeting never touches a pack."
      - text: billiards
        is: plays billiards
        is-not: does not play billiards
        has:
          - $holder found $victim's lapel ribbon at $scene, with the culprit's thumbprint on it in blue billiard chalk. $victim never went near the table.
          - $holder heard the culprit whisper to $victim at $scene, "I left a break of forty on the billiard table to come here."
        lacks:
          - $victim told $holder, "I suggested the billiard room for tonight's meeting, but the other party has never played, and would be noticed."
          - $holder heard the culprit at $scene last night, whispering to $victim, "Hurry, before those billiards people finish. I can't think what they see in it."
