# An old bird is stealing words for its chick, and each thing goes with its word.
village-troubles:
  add:
    - text: jackdaw
      title: [The Word Thief, A Word for It, What the Jackdaw Said]
      pitch:
        - First it took "butter", and then there was no butter.
        - A bird as wide as a barn is carrying off the words of $village, one by one.
        - In $days days it will come for the name on the signboard.
      affliction: the gaps
      premise: Six years ago $horror was handed a baby girl, and the village buried a box of stones. The bird loves its chick, and is worried that she neither talks nor flies. So it steals words to line her nest, and each thing goes with its word. In $days days it will take the last that she needs, the name of $village, and push her off $source to fly.
      infection: Caught from a peck, or by answering when the bird calls in a neighbour's voice ($<save/resist>). A home loses its word (see the key), and the thing fails under that roof. A camper or character loses one alone, and cannot use the thing or say it, even at the table. Words can be bought back, or pulled from the nest.
      guilts:
        - text: It was $guilty who handed her over. She was an orphaned niece, and the house and land were hers. They must be given up if she is ever shown to be alive.
          secret: Keeps a sister's will in the mattress, and has been pricing crossbows.
          cornered: Accused, offers to guide the party to the nest, and fires the ivy while they climb. The flames reach the top in five rounds.
        - text: It was $guilty who handed her over. She was an orphaned niece, and would have died of fever by morning. The bird offered to keep her alive, if it might keep her. The culprit swore never to ask for her back, and wrongly fears that rescue would renew the fever.
          secret: Buys a pair of child's shoes every autumn, a size larger, and leaves them on the roof.
          cornered: Accused, asks only how tall she is. Hinders any rescue until told by the bird that the fever is gone. It says so if asked.
        - text: It was $guilty who handed over an orphaned niece, after robbing the parish chest. A fortune-teller had said that the child's first word would hang a thief. If she ever speaks, she points at the culprit and says "hearthstone", and the village goes to look.
          secret: Has $<90 gp> in a parish bag under the hearthstone, and leaves the room when a baby babbles.
          cornered: Accused, runs to sell the bird the word "guilty", and cannot be convicted until it is bought back.
      figures:
        - text: the Jackdaw
          figure: spider
          look: A grey-naped bird as tall as a barn door. Each word comes in a different villager's voice.
          want: It wants its chick to have everything, and to fly.
          play: Trades away from the nest, to hide it, and keeps bargains. Sells back any word but her name, for $<25 gp> or a cherished word. Pays in stolen spoons.
          doing:
            - calling "Supper!" down a chimney, in the voice of the cook, and waiting for an answer
            - beating a long word against a stone, to break it into pieces that a child could manage
            - stealing a small nightgown from a line, and leaving a spoon in payment
          attack: beak $<1d10/piercing>
          harm: piercing
          armour: leather
          morale: 8
          role: skirmisher
          nature: monstrosity
          size: huge
          moves: fly
          trick: Whoever is pecked must $<save/resist> or lose a word until it is got back. Roll d6 for "sword", "rope", "run", "light", "coin" or "friend". It stops fighting to hear any offer, once.
        - text: Long $forename
          figure: ivanovik
          tags: she
          look: A sooty chimney sweep with a coil of rope, shunned as the bird's servant. She takes milk to the nest.
          want: She wants the girl kept from falling, and from the village.
          play:
            - {when: unafflicted, text: 'Calls nothing by its name, for safety ("cow-water", "foot-houses"). Trusts whoever talks the same way for a whole conversation.'}
            - {when: afflicted, text: 'Talks round words ("cow-water", "foot-houses"), but has lost "secret", and must answer any question that she hears. Runs from the party with her ears stopped.'}
          doing:
            - milking somebody else's goat into a bottle
            - knotting a very large net, and short of rope to finish it
            - sewing goose feathers to a small coat, without much hope
            - being pelted by boys, and shielding a jug
            - flapping her arms and falling down, to explain something to a row of daws
            - dragging a stolen mattress along the $track, and in need of someone for the other end
          attack: sweep's rod $<1d6/bludgeoning>
          armour: leather
          morale: 9
          moves: climb
          trick: Once a fight she bursts a bag of soot. All within $<ten feet> must $<save/dodge> or be blind for two rounds.
        - text: Doctor $surname
          figure: magda
          tags: he
          look: A round, inky man with paper slips in his hatband. He has reached C in his dictionary.
          want: He wants the nest kept whole until he has copied it.
          play: Interviews the bird daily, and will word a bargain so that it holds. His fee is a word that he has never heard, with its meaning.
          infected: He has lost "brief". Until he has it back, every answer takes $<a turn>, and every spell two rounds.
          doing:
            - holding a wriggling word in tweezers, and asking it to repeat itself
            - fitting a customer with "conflagration", which is too big for the hearth
            - hunting through the thatch with a butterfly net
          attack: volume one $<1d4/bludgeoning>
          morale: 6
          role: caster
          trick: Corrects a foe's battle cry. That foe must $<save/resist> or act last for the rest of the fight.
          spells:
            - {text: Coinage, does: "A word that a player makes up does the work of a lost one until dawn. The bird takes it for real until then."}
            - {text: Misprint, does: "One letter changes in the name of a thing within $<thirty feet>, so that a boot is a boat, for $<a turn>. Its holder may $<save/resist>."}
            - {text: Full Stop, does: "One creature within $<sixty feet> must $<save/resist> or neither move nor speak for two rounds."}
      source:
        - text: Ivy Chimney
          icon: tower
          seen: Deep in brambles, what looked like a tree is a lone chimney, $<forty feet> high and thick with ivy. The nest on top is muttering. A small, dirty foot hangs over the edge.
          hides: Climbers of the ivy must $<save/dodge> or fall ($<2d6 damage/bludgeoning>), unless roped. Each word is a thread, found in $<a turn>. Only the bird unpicks them safely; a third pulled by hand drops nest and girl. Unless sung to, she screams, and $horror comes in five rounds.
      hoard:
        - The flue is choked with a century of thimbles, buckles and rings ($worth). Among them is the word "open", from a dead language. It works on any lock, three times.
        - The girl's toys are coins and a bishop's ring ($worth). Her pillow is stuffed with the word "softly". Whoever holds it takes no harm from a fall, and she will swap it only for something better.
      witness:
        - Saw the bird fly over at dawn with a bowl of porridge, held level. Has since heard it practising a lullaby.
        - Watched the bird push a sack of turnips off a roof, study the result, and go away to think. The sack wore a bonnet.
      keeper:
        - Is the baby's godparent, and alone remembers her name, Tansy. Gives it once a householder swears to raise her. Any but $guilty will, for a favour.
        - Is the baby's godparent, and alone remembers her name, Rosemary. Will only act it out, indoors, with the chimney stopped. The players must guess.
      profiteer:
        - {when: unafflicted, text: "Buys spare words from the poor at a penny, and sells them to the bird for spoons. Offers $<5 gp> for any of the party's."}
        - {when: afflicted, text: 'Besides the word that was stolen, sold the bird "owe" on purpose, and has borrowed all round since. Will pay $<20 gp> to have that one left in the nest.'}
        - {when: unafflicted, text: "Is paid in spoons for naming the word that each neighbour loves best. Chats warmly to the party, and notes what they say most."}
        - {when: afflicted, text: "Was paid in spoons for naming each neighbour's best word, until the bird took one here too. Will arrange a meeting, for help in getting it back."}
      secrets:
        - text: $Guilty gave a baby niece to $horror, and the words are being stolen for her.
          about: cause
          leads:
            - text: small grave
              tags: trace
              at: church
              does: Its headboard says, "A niece, laid here by $guilty." An hour's digging, which outrages any onlooker, finds a box of stones and a feather as long as an oar.
            - text: a chick with toes
              tags: talk
              at: hermit
              does:
                - {when: unafflicted, text: 'Only to someone she trusts: "The egg-child has ten toes. All the mouth-noises are for her. She came in a wicker-nest, six snows back, and it was $guilty that held it out."'}
                - {when: afflicted, text: 'She must be caught first, and her ears unstopped. "The egg-child has ten toes. All the mouth-noises are for her. She came in a wicker-nest, six snows back, and it was $guilty that held it out."'}
            - text: dictionary slip
              tags: paper
              at: witch
              does: He shows it for his usual fee of one new word, and has not noticed what it means.
              form: torn
              paper: "CHICK, noun. My informant defines it thus: a bald, pink bird, slow to fledge, having thumbs. Got in a basket from $guilty, six years since, fairly, and no taking back. Eats porridge. Has not yet spoken, and must therefore be brought more words. Will fly very soon. Is the best one that there has ever been. (Query: a local sense? I cannot find it in any other parish.)"
              signed: $Witch, volume one
        - text: The nest is on top of $source, which passes for a tree, at the end of the hidden way.
          about: place
          leads:
            - text: dropped words
              tags: trace
              at: works
              does: A bright thread, caught on $(a cart), keeps saying "and". More small words lie along the way that it came, and lead to the chimney.
            - text: the talking tree
              tags: talk
              at: witness
              does: '"I was after blackberries, and I heard my neighbours chatting, up that tall ivy tree, and not a soul there. It''s got a hearth at the bottom! I ran. I can point you to it."'
            - text: directions for callers
              tags: paper
              at: profiteer
              does: A scrap on the table, under a heap of spoons, gives the turnings to "the chimney in the ivy", and adds, "Leave words below. Do not wake the chick."
        - text: Call the girl by her christened name, to her face, and every word flies back. The bird took the name with her, and no villager but $keeper remembers it.
          about: cure
          leads:
            - text: a godparent's duty
              tags: talk
              at: keeper
              does: '"If a bird rears a child, call her by her christened name, to her face, and all that was stolen for her flies back. I have a name put by."'
            - text: note in the register
              tags: paper
              at: church
              does: It is pinned over a hole, where one baby's name has been pecked out. $Keeper is listed as godparent.
              paper: To whoever has this parish after me. If the great daw gets a child again, do not send archers. We did, and went without "harvest" for a year. Find one who stood at the font, get the christened name, and say it to the child's face. Every word came back to us in a minute. The boy did well, and is now a cooper. The bird sat on his roof for years.
              signed: A curate, long dead
            - text: cawing puppy
              tags: trace
              at: home
              does: A puppy that the bird once borrowed perches on the gate, cawing. Called by the name on its bowl, it barks, and a stolen word flies back indoors.
      endings:
        - text: Call her down
          does: Get her name from $keeper, climb to the nest, and say it to her face. Unless lured away, $horror meets each climber halfway, and attacks for two rounds. Whoever loses a word forgets her name too, and someone else must try.
          after: Once she is named, every word flies back. She speaks, and screams at the sight of the bird. Somebody must raise her. It waits on that roof for years.
          why: [Has heard that there is a child in it and has aired a bed., Wants every word back today and does not care who cries., Holds that nothing should be bargained for that was stolen.]
        - text: Keep school
          does: Wager $horror that words can be taught and still kept. She must learn three. Each lesson takes an hour, and works on 4 or more on d6, or 3 with a song or toy. Each miss costs the teacher a word, and three misses lose.
          after: If the party wins, flying can wait. One word returns each week, as she learns it. She stays the bird's chick.
          why: [Says that anything so anxious for its young can be reasoned with., Once taught an infant class and is not afraid of heights., Was brought up by people and does not think much of it.]
        - text: Sell it the worst
          does: Offer $horror the whole parish's "ague", "hunger" and "grief". It buys each on 5 or more on d6, or 3 if $witch words the offer. Two sales win back all that was taken. With fewer, it never deals with the party again.
          after: The village never suffers what it sold. Those words line the nest instead, and the girl is never well enough to be pushed.
          why: [Has buried two children of the ague., Has a list of words ready and has not asked where they go., Cannot bear to miss somebody for one more winter.]
      clock:
        - $Victim answers a voice in the chimney, and loses "bread". Every loaf in that house is a stone, and the neighbours stop answering callers whom they cannot see.
        - $Horror holds a market on the roof of $inn, and the party may bid with the rest. $Victim haggles badly, and loses "shoes".
        - $Victim throws a stone, is pecked, and loses "dry", unless the party takes the blame. The bird takes "ring" out of the church bell, so no alarm can be raised until that is got back.
        - Daws gather on every roof for the fledging, and report all that is said out of doors. A word now costs $<50 gp>, or two of the buyer's. $Victim, who protests, loses "help".
        - At dawn it takes "$village", and no road leads in or out until that is pulled from the nest. At noon it pushes her. She can still be named before then, or caught by four people with a net, which $hermit has.
      afflicted:
        - Has lost "fire". Nothing burns here, visitors' lanterns included. Cooks at a neighbour's, and will do any favour for a hot brick.
        - Has lost "mine". Whatever is put down in this house is anybody's.
        - Has lost "no", and can only agree or keep silent. Has bought nine goats. Begs the party to refuse callers.
        - Has lost "stairs". A girl is stranded in the loft, and offers her doll for a ladder.
        - Has lost "door", and uses the window. Anyone shut in here must do the same.
        - Has lost "sleep", and has seen everything that passed by night this month. Guests get no rest here.
        - Has lost "yesterday". Older memories are sound, but meets the party afresh each morning, and pays for errands twice.
        - Has lost "afraid", and is happier. Will follow the party anywhere, and must be kept from prodding the bird.
        - Has lost "down", and sleeps on the ceiling. Goes out on a rope, and could lift someone to any height.
        - Has lost "enough". Guests who sit to eat must $<save/endure> or be too full to run for an hour.
        - Has lost "sorry", halfway through a quarrel with $one. Needs someone to carry the meaning over.
        - Has lost "sharp". Any blade brought indoors is blunt until it has been ground for $<a turn>.
      knacks:
        - $Horror cannot tell a made-up word from a real one, if two people use it in earnest. It finds out at dawn.
        - It cannot steal what is sung. Has sung every remark for a month.
        - Shown a mirror, it haggles with itself for $<a turn>. Will lend one.
        - A tongue-twister, given as a present, jams its beak for three rounds.
        - It wants whatever it is told is not for sale, and will pay double.
        - It sees badly after dusk, and takes anyone wrapped in a feather bed for a daw.
        - A word with two meanings can be sold by halves. Sold it "bark", and the dog never noticed.
        - It drops everything and flies to the nest at the sound of a child crying. Can do the noise.
      church: The church has lost "amen". A service begun last month cannot end, and hoarse neighbours keep it going in shifts. They will do any favour for the loan of the word.
      foes:
        - text: Thieving daw
          hd: 1
          attack: peck $<1d4/piercing>
          harm: piercing
          morale: 5
          nature: beast
          size: tiny
          moves: fly
          trick: On a hit it snatches the last word that its victim said. It drops the word if struck, or for anything shiny.
      by-day:
        - {text: "2d4 daws land in a row and ask, \"What's that called?\" of everything that the party carries. They mob anyone who tells them, to snatch the word.", foe: Thieving daw}
        - $One runs up with urgent news, and dares not speak with daws about. Mime it. A goat is eating the party's bedding.
        - $Horror lands on the $track and admires a word that one of the party has just used. It offers any household's word in exchange.
        - $Other is chasing a bright thread along a ditch. It is somebody's "Tuesday". A helper must $<save/dodge> to catch it. The bird will swap any household's word for it.
        - A pedlar sells second-hand words from a tray, at $<2 gp>. Each is nearly right ("smoulder", "niece", "portal"), and works badly for a day.
        - A child's shoe drops out of the sky, with feathers glued to it. The daw that carried it turns back towards the nest, and can be followed.
      by-night:
        - A voice that the party knows calls, "Who's there?" from overhead. It is $horror, and whoever answers risks a word.
        - A sack of turnips in a bonnet drops out of the dark. $<Save/dodge> or take $<1d4 damage/bludgeoning>. $Horror lands, and asks anxiously what it is doing wrong.
        - {text: "1d6 daws roost along a rail, talking in their sleep. A quiet listener hears one true rumour. A light brings them down in a rage.", foe: Thieving daw}
        - Far off, a lullaby is being sung, with every word in a different voice. It lasts $<a turn>, and gives the bearing of the nest.
        - $Hermit hurries by with a can of warm milk. She has turned her ankle, and might let somebody carry it, blindfolded.
        - {text: "$Sick has hired the lost word for a night, and is shouting it on the doorstep. Wants help to hide it at dawn.", when: sickness}
      sayings:
        - '"Come in and sit by the. By the. Well, there''s where it was."'
        - '"If you hear me call you, don''t answer. If it''s really me I''ll throw something."'
        - '"It wished me good morning in my own mother''s voice. The morning was the carter''s."'
        - '"We don''t use the good words out of doors."'
        - '"It''s fair, I''ll give it that. It''s never once cheated. I wish it would."'
        - '"Forty years married, and he''s keeping one word back in case it gets took. So he says."'
        - '"First it was cradle, and blanket, and hush. What does a bird want with hush?"'
        - '"Thingummy. Whatsit. You can have those, it won''t touch them."'
        - '"I offered it turnip. It had turnip."'
      rumours:
        - {text: "$Sick answered a voice in the chimney, and has been talking round something ever since.", tags: true, when: sickness}
        - {text: "$Well answers nobody without seeing their feet, and has not lost a syllable.", tags: true, when: health}
        - {text: "The bird does business near $lair. Take money, or a word that you are fond of.", tags: true}
        - {text: "$Hermit, who sleeps by $hermitage, buys a child's ration of milk, and has no child.", tags: true}
        - {text: "$Witch, at $witch-house, talks to it every day, and writes down what it says.", tags: true}
        - {text: "It has never broken a bargain, and never given a crumb more than was said.", tags: true}
        - {text: "Whatever you sell it ends up in the nest, the thing as well as the word.", tags: true}
        - {text: "$Guilty buried a baby six years ago, and had the lid nailed before anyone came.", tags: true}
        - {text: "$Well turns into the bird at night. You never see them together.", tags: false, when: health}
        - {text: "Split its tongue with a silver penny, and all the words fall out.", tags: false}
        - {text: "Its chick is as big as a barn, and is being taught to ask for us by name.", tags: false}
        - {text: "A word that is written on your arm cannot be taken.", tags: false}
        - {text: "$Witch hatched it, to save himself the trouble of collecting.", tags: false}
      hooks:
        - A letter from $one has been pecked full of neat holes. All that is left is "come", "quickly" and "my best cow for your trouble".
        - A bride from $village stood at the altar in $town and could not say "will". Both families will be in debt to whoever finds it by next month.
        - A printer paid in advance for a dictionary, and its author has gone to ground in $village. She offers a free run of anything, unread, for his return.
        - A judge passed through $village, and has been unable to sentence anyone since. He offers $<150 gp> for the word, which he cannot tell you.
        - On the road, a daw asks for one of the party by name, in the voice of an old friend. It flies off towards $village.
        - The mapmakers of $town find that $village is fading from every sheet. They offer any map in the shop for the reason.
      arrival:
        - The signboard reads WELCOME TO, and the rest is growing faint. A jackdaw sits on top. "Lovely," it says, in the voice of an old man, and then, in a young woman's, "weather."
        - A woman at a gate opens her mouth to greet you, checks the sky, and holds up a drawing of a smile. Every chimney behind her has a basket tied over it.
        - A shadow as wide as a barn slides along the $track. Something bright drifts down after it, and settles on your sleeve. It is a thread, and it says "butter".
      wares:
        - {text: "tin spangles, a bag, for bribing daws", price: 5 sp}
        - {text: "a rare word in a sealed packet, for paying scholars", price: $<3 gp>}
      set-piece:
        - text: Angling for Words
          game: fishing
          at: host
          does: Each afternoon $horror stocks the rain butt with words, and fishes against all comers. It is too vain to leave out the girl's name, so this is a second way to learn it.
          pitch: The words swim about in the shapes of fish. Stake one of your own, and try to outfish the bird.
          rules:
            - Each angler stakes one word. Roll d6 for the fish that rises. Each secretly wagers 1 to 6 dice, and the bird wagers d6 dice.
            - The fewest dice try first. The first to throw the fish's target or more lands it. If the bird wagers fewer dice than an angler, it throws first, and needs only the escape number. It also gets any fish that nobody lands.
            - Equal wagers throw together, and the higher total wins. If the totals tie too, the lines tangle and the next angler tries.
            - Play six casts. If your catch is worth more than the bird's, take back one household's word. If it is worth less, the bird keeps your stake.
            - The sturgeon is the girl's name. Whoever lands it learns that, whatever the score.
          example: A pike rises, with a target of 14 and an escape number of 8. You wager four dice, and the bird rolls a wager of two. It tries first, and throws 6. You throw 15, and land a fish worth 8.
