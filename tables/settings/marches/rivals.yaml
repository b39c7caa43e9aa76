# Someone who is after the same things, and is met once in each site, in any order.
campaign-rivals:
  - text: Captain $name
    tags: he
    look: A handsome, threadbare treasure hunter, with one loyal porter.
    want: He wants one prize large enough to go home on, and will deal with $antagonist if nobody outbids him.
    play: Cheats, but pays his debts. Help him twice and he changes sides; shame him twice and he brings friends.
    attack: sabre $<1d8/slashing>
    morale: 8
    trick: Surrenders charmingly at half his strength, and is gone within the hour.
    met:
      - Is here first, stuck to the waist in a hole of his own digging. Pulled out, he shares a true rumour of this place.
      - Offers to join forces for a third share. He means it until $need is in reach, unless he owes the party a favour.
      - Lies hurt, while his porter looks for help. Carried out, he tells what $faction have offered him, and where they will be next.
      - Has sold the party's route to four of $faction, and is sorry. For $<20 gp> he will help to ambush the ambush.
      - Is dicing with his porter for their last candle. He will stake his sketch of the next three rooms against a flask of oil. His dice are loaded, but the sketch is good.

  - text: Bailiff $name
    tags: she
    look: A square, grey officer of the court at $town, with a white staff and a bag of sealing wax.
    want: She has an old judgement for debt against $antagonist, and means to impound whatever or whomever the debtor wants.
    play: Never lies, hurries or takes a bribe. She honours any signed paper, even one that ruins her case. What she impounds is freed in a week, to the first who applies.
    attack: staff of office $<1d6/bludgeoning>
    harm: bludgeoning
    armour: chain
    role: guard
    morale: 10
    trick: Once a fight she cries "Stand!" One foe must $<save/resist> or stay on that spot for two rounds.
    met:
      - Is listing the room's contents, and starts on the party's packs. Whoever declares everything gets a receipt, and a look at her notes on the next two rooms.
      - Needs two witnesses before she can serve a writ on $need. She will fight beside any who sign, and expects them to stand aside at the end.
      - Has arrested one of $faction, and cannot both guard him and go on. She pays $<25 gp> to have him walked outside. He offers the party more, and has not got it.
      - Has sealed the way on with tape and wax. It is a fine of $<10 gp> to break it. Her writ misspells $site, and she gives way to anyone who reads it and says so.
      - Is on her knees, hunting for her seal, without which she has no powers. Something has dragged it to the next room. She will waive one claim to get it back.

  - text: Little Lord $name
    tags: he
    look: A boy of twelve in cut-down armour, followed by an old nurse with a hamper.
    want: He wants to do one great deed before his uncle has him declared unfit, and has chosen to foil $antagonist.
    play: Brave, rude and truthful. He copies whatever he last saw the party do. Given a real job he obeys; sent home, he goes in by himself. His nurse pays $<50 gp> each time that he comes out whole.
    attack: his father's sword $<1d6/slashing>
    armour: chain
    size: small
    morale: 11
    trick: The first blow that would fell him is stopped by his nurse's frying pan. She then carries him off.
    met:
      - Bars the way, and challenges the largest of the party for the right to $need. He knows if he is allowed to win. Beaten politely, he serves as a squire until dusk.
      - Has slipped away from his nurse, and his lamp is out. He has heard everything that passed in the dark, and tells it to anyone who does not mention his tears.
      - Is at lunch, on a cloth. The party may join him, and each regain $<1d4 hit points/healing>. The smell brings the nearest creatures in $<a turn>.
      - Has hired two guides, who are in his uncle's pay and mean to lose him. One tries to sell the party his boots in advance. They run if accused before him.
      - Is about to blow his horn, to give the master of this place fair warning. The party has one round to offer a nobler plan, or to make use of the noise.

  - text: Doctor $name
    tags: she
    look: A small, singed wizard, hung with callipers, who takes notes while people scream.
    want: She wants $antagonist to get as far as possible, so that she can publish what happens. First she must measure everything involved.
    play: Has no malice and no pity. She trades fact for fact, and cannot leave a mistake uncorrected. Promise her a better subject, and she will drop this one.
    attack: charged rod $<1d6/lightning>
    harm: lightning
    armour: none
    role: skirmisher
    morale: 6
    trick: Once a fight she breaks a phial, and changes places with anyone in sight who fails to $<save/resist>.
    met:
      - Sits in a chalk ring that nothing can cross until she leaves it, and has run out of water. For a drink she tells exactly how $need is hidden.
      - Offers $<30 gp> to whoever will walk into the next room first, holding a string. She knows what is there, and blurts it out if someone guesses wrongly.
      - Is floating against the roof, after an experiment, and will be for an hour. Her notebook is on the floor. It gives the day on which $faction will come here.
      - Asks for an hour alone with $need, and pays in advance with a draught ($<1d8 hit points/healing>). She will then send her findings to $antagonist, unless asked not to.
      - Has one of the creatures of this place asleep on a sheet, and needs its legs held. Helpers learn how it fights. It wakes in $<a turn>, when she will have gone.

  - text: Dead $name
    tags: he
    look: The ghost of an adventurer, in the fashion of a century ago, with an arrow through his hat and head.
    want: He cannot rest until he finishes one quest, and has taken up the party's. It counts only if he gets there first.
    play: Gloomy, courteous and full of stale advice. He can lift nothing heavier than a key, and spoils the party's chances to keep his lead. Given the credit in public, he fades at the next dawn.
    attack: cold hand $<1d6/cold>
    harm: cold
    armour: none
    nature: undead
    role: lurker
    moves: fly
    morale: 12
    trick: Passes through walls, but not over salt. If destroyed, he is back in a week, and hurt about it.
    met:
      - Comes out of the wall, and asks the party to wait $<a turn> and give him a start. If they do, he returns to describe a danger that he could not get past.
      - Has found where $need is, and cannot shift so much as the dust. He asks to borrow a body for an hour. The lender sees in the dark until then, and speaks in his voice.
      - Stands over the bones of an old companion, whose name he has forgotten. It is inside her ring ($<40 gp>). Read it to him, and he scouts one room.
      - Blows out the party's lights, one each round, and apologises. He stops if they agree to let him enter every room first.
      - Is trapped in a ring of salt, left by $faction. A sweep of the foot frees him. He heard all their plans, and will swear to any one bargain.

  - text: $name the Raven
    tags: she
    look: A large raven with a wedding ring on one leg, who speaks like a farmer's wife, and was one.
    want: She wants her own shape back. She believes that $antagonist can manage it, and spies out whatever might be the price.
    play: Sells everyone's secrets to everyone, for meat. She has been promised nothing, and has not dared to ask. Her husband is in $town, and the spell breaks if he knows her, which nobody has tried.
    attack: beak $<1d4/piercing>
    harm: piercing
    armour: none
    nature: beast
    size: tiny
    moves: fly
    morale: 6
    trick: In place of a peck she snatches one small thing from a foe who fails to $<save/dodge>, and drops it in the next room.
    met:
      - Perches out of reach, and offers three answers about this place for a day's rations. She then asks three about the party, for $faction.
      - Is calling for help from a dark corner, in the voice of one of the party. She hopes to delay them for $<a turn>. Caught at it, she will play the trick on someone else.
      - Hangs by one foot in a snare. Freed, she leads the way towards $need. If anyone reads her ring, it names a farm by $town.
      - Has a key to something in this place, and cannot work it. She will trade it for a letter to her husband, written down and delivered.
      - Is eating something foul, and has forgotten how to talk. Her name, or a word about home, brings her back. She is then frightened enough to tell all that she has told $antagonist.

  - text: $name the Ogre
    tags: he
    look: A slow, tidy ogre in a footman's coat, with a padded crate on his back. It has air holes, in case.
    want: His mistress, a collector, gave him a list to fetch, and it is the same as $antagonist's. He wants to be told that he has done well.
    play: Gentle until called stupid. He cannot read, and believes whoever last read the list to him. His mistress died in the spring, as her unopened letter in his pocket would tell him.
    attack: fist $<1d10/bludgeoning>
    harm: bludgeoning
    role: brute
    size: large
    morale: 9
    trick: In place of a blow he puts one foe in the crate, unless they $<save/force>. It opens easily from outside.
    met:
      - Is wedged in the way on, crate and all. Grease or three strong backs will free him, and he then breaks down any one door for the party.
      - Holds out his list, and asks what comes next. It says "$need". He will go and fetch whatever he is told that it says.
      - Has crated one of $faction by mistake, and is pleased with himself. The prisoner whispers offers through the air holes. He will swap for anything with a label on it.
      - Is holding up a slab of the roof, and has been since yesterday. Propping it takes $<a turn>. If the party slips past instead, he lets go in an hour, and that way is blocked until dug out.
      - Is sewing up his coat and his arm with the same thread. Tended, he tells what bit him and where it waits, and asks whether his letter sounds pleased.

  - text: $name Longleash
    tags: she
    look: A lean, silent hunter with cropped hair, and an old grey hound that never barks.
    want: Her brother went off with $faction, and is dead. She means to kill $antagonist, and needs bait.
    play: Gives one warning, and keeps no bargain that slows her. She will risk any bystander, but not the hound. Proof that her brother died by mischance, which $faction can give, would stop her.
    attack: crossbow $<1d8/piercing>
    harm: piercing
    role: lurker
    morale: 10
    trick: Her first bolt from hiding pins its target, who must $<save/force> or spend a round pulling free.
    met:
      - Speaks from the dark, over a loaded crossbow. The party may have all else here, if $need is left for her to watch over. If they agree, she shows them her tripwire.
      - Has one of $faction tied up, and is whetting a knife. He knows nothing. She lets him go if the party gives her one true fact about $antagonist.
      - Is away, and her hound comes to pull at a sleeve. She lies close by, with a poisoned wound. Tended, she owes one shot, at any target that the party names.
      - Is laying a trail of blood, to draw the creatures of this place to the entrance before $faction come. It crosses the party's way out. Washing it off takes $<a turn>.
      - Sits over her brother's last letter, and asks for it to be read aloud. He says that he is happy, and among friends. She acts on whatever the reader tells her.

  - text: $name the Player
    tags: she
    look: A strolling actor with a trunk of wigs, dressed as the most famous of the party, only better.
    want: She lives by collecting the party's rewards before they do. Lately she has begun to want to deserve one.
    play: Runs up bills in their names, and makes promises that they are held to. She is a coward without an audience. Offered a share and a part, she is the best decoy that they could have.
    attack: stage sword $<1d4/bludgeoning>
    harm: bludgeoning
    armour: none
    morale: 5
    trick: Dies dreadfully at the first wound. Those who fail to $<save/notice> believe it until she gets up and runs.
    met:
      - Introduces herself by the name of one of the party, and offers to hire the rest. She has already been paid $<50 gp> to fetch $need, and gives up half if threatened with exposure.
      - Is held by three of $faction, who think that they have caught the party's leader. She is staying in character, and begs with her eyes. They would take $<30 gp>, or the real one.
      - Is made up as $antagonist, and trying the voice. Told one true habit to copy, she can send any of $faction away for a day.
      - Comes running, two rounds ahead of the nearest creatures, whom she has challenged in the party's name. Her trunk would block the way, and she will give it up for a promise of safety.
      - Has been posing as a corpse since morning, and has overheard how to get near $need. Her price is a true account of the party's best deed, to tell as her own.
