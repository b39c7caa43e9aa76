# Why one of the ten, through a tie to another, would stop the target before the manor court sits.
case-motives:
  - text: $Target meant to have $other declared a leper, and sent on the roads with a clapper. $One has dressed the sore since Lent, and knows that it is only a scald.
    tags: warm
    entry: Show the court that leper's arm, however $one howls.
    told: It is a scald. But once $target cried leper, who would come close enough to look? $One says that they shall not have me.
    paper:
      - text: To be got ready for the leper $other
        form: ledger
        lines:
          - One grey cloak, 9d
          - One clapper, 1d
          - One bowl, not to be returned, 1d
          - Two strong men to hold back $one, 4d
          - All charged to $target
    spare: A leper's clapper lies in the ashes of $one's hearth. The handle is marked for $other.
  - text: $Target was putting $other's name down for the king's war. $One has seen $other try to kill a hen, and knows how that war would go.
    tags: warm
    entry: No, $one may not go to the war instead.
    told: $Target had picked me for the levy. I laughed, until I saw $one's face. $One has been making me practise lying down.
    paper:
      - text: The king's levy
        form: notice
        lines:
          - This parish owes one pike, with somebody to hold it.
          - $Target will give the name on court day.
          - $One is to stop telling the sergeant that $other has fits.
        signed: Roger Malpas, for the sheriff
    spare: The levy sergeant has $one's savings in a stocking, and says that only $target could have struck $other off.
  - text: $Target could prove that $other was born a serf of Saltry Abbey, which wants its property back. $One sold everything to buy $other free, and was still short.
    tags: warm
    entry: The abbey's serf goes back. $One's offer is two marks short.
    told: $Target found out that I belong to an abbey, like a bucket. $One has sold the cow, and the bed, and asked what else there is.
    paper:
      - text: Saltry Abbey, Midsummer
        form: letter
        lines:
          - Bring your proof to court, $target, and our cart will collect $other.
          - $One came to our gate with a bag of pennies, and left using words that the novices have since looked up.
        signed: Brother Odo, cellarer
    spare: $One sleeps on a bare floor. A hole in it holds nine shillings, in a rag marked "for $other".
  - text: $Target meant to charge $other with witchcraft, on the strength of a written charm. $One wrote it, to help $other sleep, and nobody will believe that.
    tags: warm
    entry: The witch's charm goes before the court. $One's confession is nonsense.
    told: $Target took a scrap from under my pillow, and called it witchcraft. $One only wrote it to stop my nightmares, and now has them instead.
    paper:
      - text: $Target's proofs against $other
        form: diary
        lines:
          - Item, a charm, found in the bed.
          - Item, milk turned, in June.
          - Item, a cat.
          - $One claims the charm, and swears that I shall never show it. Bewitched too?
    spare: $One has been asking the eel boys how long a person can stay under water, and whether $other could learn.
  - text: $Target was prosecuting $other's old gander for biting an archdeacon, and asking for the rope. $Other dotes on the bird, and $one has promised to save it.
    tags: warm
    entry: The gander shall hang. $One may keep the bribe.
    told: $Target wanted my gander hanged. Nineteen years we have had. I stopped eating, and $one took my hand and swore there would be no trial.
    paper:
      - text: To be tried on court day
        form: notice
        lines:
          - Gregory, a gander, of $other's household, for biting the archdeacon in a solemn place.
          - $Target prosecutes, and without $target there is no case.
          - $One is barred from the hearing, for menaces.
    spare: A gander is hidden in $one's loft, blacked with soot. $Other visits it, and $target had found a feather.
  - text: For years $one has fed $other by way of a saint's dole that does not exist. $Target meant to expose it, and $other would starve sooner than take a neighbour's charity.
    tags: warm
    entry: There is no Saint Wenna's Dole. There is only $one. Announce it.
    told: $Target promised to tell the court who really pays my dole. I said that if it was a neighbour, I would leave the parish. $One dropped a jug.
    paper:
      - text: Saint Wenna's Dole, kept by $one
        form: ledger
        lines:
          - To $other, bread, 2d
          - To $other, firewood, 3d
          - From the saint, nothing
          - From selling my winter blanket, 5d
          - To $target, for silence, 6d. Sent back.
    spare: The child who brings $other's dole is paid by $one, and was lately made to tell $target so.
  - text: $Other's back has failed, and $one has secretly done the heavy work for two years. $Target meant to prove it in court, where a tenant who cannot labour loses the holding.
    tags: warm
    entry: Have that sack lifted in court. Keep $one from helping.
    told: I cannot lift a full pail now. $One does my digging before dawn, in my hat. $Target noticed the hat, and was after my holding.
    paper:
      - text: To the steward, in confidence
        form: letter
        lines:
          - $Other is past labour, as I shall show, and you may let the holding afresh.
          - The work is done on the sly by $one, who has warned me off with a hay fork.
        signed: $Target
    spare: $Other's spade hangs in $one's shed, worn bright. $Target had tied a label to it, marked "evidence".
  - text: $One swore on the Gospels that $other was at supper when the squire's deer was shot. $Target could disprove it, and the pair stood to lose an ear each.
    tags: warm
    entry: $One's oath about the deer is false. I can prove it.
    told: I never asked $one to swear that I came to supper. It was only a small deer. Then $target started asking what we ate.
    paper:
      - text: $Target's notes on the supper
        form: diary
        lines:
          - $Other says mutton.
          - $One says eels.
          - The neighbour says that $one was out, and $other was dragging something.
          - "Perjury and poaching: an ear apiece. Told $one so, who went very still."
    spare: $One has had a cap made with long flaps, and another for $other, since a talk with $target.
  - text: $Target had talked $other into being walled up for life as an anchorite, and would get the cottage. $One knows that $other is not holy, only unhappy.
    tags: warm
    entry: The walling-up is on court day. Keep $one from the mason.
    told: $Target said that I had a calling, and should be bricked into the church wall. $One says that what I have is a bad year.
    paper:
      - text: The mason's bill to $target
        form: ledger
        lines:
          - For one cell, to fit $other, 6s
          - For a slot, for bread, 4d
          - For a door, nothing
          - For building it again after $one, 6s
          - Not to be closed without your word
    spare: $One's hands are raw with mortar. A sledgehammer under the bed has "hold on, $other" chalked along it.
  - text: $Target meant to have the court take away the foundling whom $other has reared, and bind the child to a salt works. $One stood godparent, and meant every word.
    tags: warm
    entry: The foundling goes to the salt pans, whatever $one vowed.
    told: $Target had papers to take my little Tib away. $One is godparent, and asked me to say over exactly what was promised at the font.
    paper:
      - text: The salt works, Monday
        form: letter
        lines:
          - We will take the child off $other on your signature, $target. Small is no matter; they fit under the pans.
          - Who is $one? We have had a letter, and have hired a dog.
        signed: Hugh Brannock
    spare: $Other's foundling has been taught to hide in $one's meal chest whenever $target comes up the lane.
  - text: $Other is sharp enough, but goes dumb before a judge. $Target meant to use that to have $other declared a fool, and take the purse. $One has always stood between.
    tags: warm
    entry: Apply for the fool's wardship. $One has been coaching the answers.
    told: My wits are sound, until I stand up in court. $Target knew that, and wanted me given a keeper. $One says that it will never come to court.
    paper:
      - text: An inquiry into the wits of $other
        form: notice
        lines:
          - Who will be asked to count twenty pence, and name the king.
          - On failing, body and goods pass to $target, who brings the suit.
          - $One will be removed at the first nod.
    spare: The king's name is inked on $other's wrist in $one's writing, with "do not sign for $target" beneath.
  - text: $Target was proposing $other as hayward, with power to fine anybody for anything that strays. $One has an old quarrel with $other, and no sound fence.
    tags: bitter
    entry: Propose my hayward. $One says that it will be ruin. Probably.
    told: $Target was going to have me made hayward. I told $one that I should be perfectly fair, and should start at $one's gate every morning.
    paper:
      - text: Fines for when $target has made me hayward
        form: ledger
        lines:
          - $One, hens straying, 2d
          - $One, hedge straying, 4d
          - $One, smoke straying, 4d
          - The same daily, until the house is sold
          - Copy sent to $one, with my regards
        signed: $Other
    spare: $One has been round every juror with a cheese, begging them not to hear $target speak for $other.
  - text: $Target had arranged a loveday, at which $one must kneel and beg $other's pardon before the parish, or forfeit everything. $One has sworn on a mother's grave never to.
    tags: bitter
    entry: $One kneels at the loveday, or loses the lot.
    told: $Target had it all drawn up. $One was to kneel to me and say sorry, twice if I did not catch it. I have bought a hat.
    paper:
      - text: A loveday
        form: notice
        lines:
          - On court day $one will crawl from the stocks to $other's feet, and there be sorry.
          - Failing which, house and goods are forfeit under the bond held by $target.
          - Bring your own stool.
    spare: $One was overheard in a ditch, trying to say "forgive me, $other", being sick, and cursing $target.
  - text: $One has sent the bishop eleven unsigned letters about $other. $Target had matched the handwriting, and the penalty for slander is a day nailed by the ear.
    tags: bitter
    entry: The letters to the bishop are $one's. Nobody else spells so.
    told: Somebody keeps telling the bishop that I worship a turnip. $Target promised to name the writer in court. $One, who was passing, walked into a post.
    paper:
      - text: To the Bishup
        form: letter
        lines:
          - It greeves me to write an eleventh time about $other, who has now been seen flying.
          - "Across the foot, in another ink: Same hand as $one's rent slip. Told $one. Pillory. $Target."
        signed: A Frend
    spare: $One has been practising a new handwriting, and has twice asked where $target keeps the letters about $other.
  - text: $One has spent nine years and every penny on a suit against $other, and was about to win. $Target had found the one charter that would sink it.
    tags: bitter
    entry: Produce the old charter. Nine years of $one's lawsuit, gone.
    told: $One has been suing me for nine years, and had ordered the victory ale. Then $target turned up some old charter. I did wave.
    paper:
      - text: To my client, $one
        form: letter
        lines:
          - We cannot lose against $other, unless $target brings that charter into court. Then we lose entirely, with costs.
          - You ask what follows if $target does not appear. I did not read that part.
        signed: Simon Pecche, attorney
    spare: $One's attorney has taken even the spoons, and says that only $target stood between $one and beating $other.
  - text: $One paid a cunning man to curse $other, and $other's chimney fell in. $Target had the wax doll and the receipt, and was taking both to the church court.
    tags: bitter
    entry: The wax doll goes to the archdeacon, with $one's name.
    told: My chimney fell, and I have had a pain just here. $Target showed me a doll with a pin just there, and said to ask $one.
    paper:
      - text: Old Mabb's reckoning with $one
        form: ledger
        lines:
          - Wax, 1d
          - Likeness of $other, 2d
          - Pins, forty, at the customer's insistence, 3d
          - Secrecy, 2d
          - Refunded, $target having paid more, 2d
    spare: There is wax under $one's nails and not a pin in the house. $Other's name is scratched on the hearth, backwards.
  - text: $Target had found a flaw in the rolls, which would give the meadow of $one's forefathers to $other. $One could have borne losing it to anybody else.
    tags: bitter
    entry: $One's meadow is wrongly enrolled. Have it handed over, hay and all.
    told: $Target says that Long Mead should be mine. I don't want it, really. I told $one that I might keep it for thistles.
    paper:
      - text: Concerning Long Mead
        form: notice
        lines:
          - $Target will show that it was never $one's, and belongs to $other.
          - The hay goes with it.
          - $One must come down from the boundary oak, and stop throwing things at the clerk.
    spare: $One has bought three sacks of salt, to sow the meadow if $target should win it for $other.
  - text: $One opened a sluice on $other's cut hay, and drowned six neighbours' crops as well. $Target saw it, and meant to name $one to all seven.
    tags: bitter
    entry: It was $one at the sluice. Tell the court.
    told: Seven of us lost hay when the sluice was opened, but mine went first. $Target knew who did it. $One keeps bringing up otters.
    paper:
      - text: $Target's fishing book
        form: diary
        lines:
          - Monday. Two roach.
          - Tuesday. Nothing. Saw $one raise the sluice above $other's hay, singing.
          - Wednesday. Seven crops afloat. The owners have a rope.
          - Thursday. Gave $one until court day. A perch.
    spare: "The missing sluice handle is up $one's chimney, with a note from $target: \"Tell $other, or I shall.\""
  - text: $One has lived for years on the glory and pension of killing the last wolf. $Target could prove that $other killed it, and $one had been up a tree.
    tags: bitter
    entry: The wolf pension stops. $One must pay it all back.
    told: I killed that wolf, and $one came down afterwards and carried it home. Nobody believed me until $target. I was to have the back pay.
    paper:
      - text: Taken down for $target
        form: letter
        lines:
          - I was the boy with the sheep. $Other had the spear. $One had the beech tree, and gave me a penny to forget it.
          - I will say so in court, if you send for me.
        signed: Wat, his mark
    spare: $One has taken the wolfskin off the wall, and burnt it. $Target had been measuring the hole against $other's spear.
  - text: $Target was making a match between $one's only heir and $other's. Everything that $one has scraped together would end in the family that $one hates most.
    tags: bitter
    entry: Seal the marriage contract on court day. $One cannot forbid it.
    told: $Target had matched my nephew with $one's niece, who gets everything. I have been round to measure. $One followed me from room to room, breathing.
    paper:
      - text: What comes to $other's family by the match
        form: ledger
        lines:
          - $One's house
          - $One's four acres
          - $One's place in the churchyard
          - $One's consent, not needed
          - Void unless $target presents this on court day
    spare: $One has tried to leave everything to a donkey, sooner than let $target marry it into $other's family.
  - text: "$One paid three people to swear that $other is a thief. $Target had got the truth from all three, and a false accuser takes the punishment intended: the brand."
    tags: bitter
    entry: All three of $one's witnesses have cracked. Ask for the iron.
    told: Three people saw me steal a ham, in exactly the same words. $Target had them in one by one, and now $one looks quite ill.
    paper:
      - text: $Target's examination of the witnesses
        form: diary
        lines:
          - "First: saw $other take the ham. Paid by $one."
          - "Second: the same, but paid less. Angry to hear it."
          - "Third: brought the ham."
          - The brand meant for $other falls to $one, when I read this out.
    spare: $One has been buying burn salve and growing a fringe, ever since $target looked into the charge against $other.
  - text: $Target meant to have the court make $one work off an old fine as $other's servant, for seven years. $Other had already bought the little bell.
    tags: bitter
    entry: $One cannot pay the fine. Seven years' service, then.
    told: $Target was getting $one bound to me as a servant. I bear no grudge. I have merely been saving up the washing.
    paper:
      - text: To $one, from your future employer
        form: letter
        lines:
          - $Target lays the indenture before the court this week. You will sleep by the pig, and call me Your Goodness.
          - Thank you for your reply. The stone missed.
        signed: $Other
    spare: An indenture binding $one to $other, drawn up by $target, has been stabbed all over with an awl. It is the copy.
  - text: $Target had found out the blackmail between $one and $other, and meant to cry it on the green. One would be shamed and the other whipped.
    tags: blackmail
    entry: Cry the hush money on court day. $One begged nicely.
    told: There is an arrangement between $one and me, about keeping quiet. It has run for years without a cross word. $Target wanted to tell everybody.
    paper:
      - text: For the crier, when $target gives the word
        form: notice
        lines:
          - Oyez. Between $one and $other, one pays for silence and one sells it.
          - Come and hear which, and what about.
          - The whipping post will be dusted.
    spare: The crier has been offered a pig by $one to lose his voice before reading $target's piece about $other.
  - text: $Target had learnt the secret that binds $one and $other, and wanted paying by both, doubled every quarter. $One had worked out what that comes to.
    tags: blackmail
    entry: $One's first instalment by court day, or I speak.
    told: Blackmail can be quite neighbourly, between two. Then $target wanted a share from both ends. $One said that a leech at least drops off.
    paper:
      - text: What $target wants, to keep quiet about $other and me
        form: ledger
        lines:
          - Midsummer, 1s
          - Michaelmas, 2s
          - Christmas, 4s
          - In five years, more than the king has
          - It must be stopped at the start
        signed: $One
    spare: $One's wall is covered in doubling sums, headed "$target". The last is circled, and $other has written "No" beside it.
  - text: $Target had marked some pennies, and traced them through the blackmail between $one and $other. The court would ask what they were for, under oath.
    tags: blackmail
    entry: My notched pennies went where I thought. Summon $one to explain.
    told: Money passes between $one and me, so that a certain thing stays unsaid. $Target had been notching the coins. $One bit one, and went white.
    paper:
      - text: The travels of a penny, by $target
        form: diary
        lines:
          - Friday. Notched it, and put it about.
          - Saturday. Under a stone. $One and $other both came by, admiring the view.
          - Sunday. Gone. Hush money, plainly.
          - Told $one that the court shall hear what it hushes.
    spare: $One has been buying up notched pennies at twopence each, and asking $other how many $target made.
  - text: $Target meant to make $one swear on Saint Wenna's jawbone that there is no blackmail with $other. $One dare not tell the truth, and believes that the jaw bites liars.
    tags: blackmail
    entry: Send for the relic. $One will never lie about blackmail on that.
    told: $Target wanted us both sworn on the holy jaw, about who pays whom for silence. I could manage it. But $one believes in things.
    paper:
      - text: The priory, to $target
        form: letter
        lines:
          - The jaw will be lent into your hands only, for examining $one about hush money and $other.
          - $One has called to ask whether it has ever missed. We said not.
        signed: Sister Avice, sacrist
    spare: $One has been practising "I have no dealings with $other" on a sheep's jaw, and fainting. $Target had heard.
  - text: The proof behind the blackmail between $one and $other had come into $target's hands. Read out in court, it would ruin the payer and beggar the paid.
    tags: blackmail
    entry: Read the packet aloud in court. $One has tried my shutters twice.
    told: There is a packet that keeps one of us paying and the other fed. $Target got hold of it. $One said that we were in the same boat.
    paper:
      - text: To $other. Eat this.
        form: letter
        lines:
          - $Target has the thing itself, and will read it in court. No secret, no more payments, and we are both finished.
          - I never liked you, but I was used to you. Leave it to me.
        signed: $One
    spare: A locksmith recalls $one asking how to open $target's box, to get back "something that concerns $other and me".
  - text: $Target meant to denounce the loan between $one and $other as usury. The lender would forfeit everything, and the borrower owe it all to the bishop, at once.
    tags: debt
    entry: Report the usury. $One is ruined at either end of it.
    told: $One and I have a loan between us, with a little on top. $Target called that usury. $One asked how long the bishop takes to sell a house.
    paper:
      - text: The bishop's palace, to $target
        form: letter
        lines:
          - Bring the bond between $one and $other. We seize the lender's goods for the sin, and the borrower's for the debt.
          - Without the bond we can do nothing, as I foolishly told $one.
        signed: Master Fulk, receiver
    spare: $One has been burying the furniture, and has told $other to do the same before $target reaches court.
  - text: $One has been recutting the tally of a debt with $other. $Target held the true record, and would lay the two together in court, where forgers lose a thumb.
    tags: debt
    entry: $One's tally has been whittled. Match it with mine in court.
    told: $One and I differ about a debt, by nine notches. $Target kept a third stick, it turns out. $One has been sitting on both thumbs.
    paper:
      - text: The debt between $one and $other
        form: ledger
        lines:
          - By $other's tally, one sum
          - By mine, the same
          - By $one's, another, in fresh white wood
          - Penalty, one thumb
          - Due on court day
        signed: $Target, witness
    spare: $One's hearth is full of spoilt tally sticks, each marked for $other. On one is cut "$target knows".
  - text: The money lent between $one and $other came out of the bell fund, and $one knew it. $Target had called for the fund to be counted in open court.
    tags: debt
    entry: Count the bell fund in court. $One asks for a month. No.
    told: That loan between $one and me was the bell money, just resting. It would have been back by harvest. Then $target wanted the box opened.
    paper:
      - text: The bell fund
        form: notice
        lines:
          - Will be counted on court day by $target, who has the only list of gifts.
          - It has nothing to do with any loan, says $one, whom nobody had asked.
          - $Other is also to attend.
    spare: The bell fund's box holds pebbles, and a note of hand between $one and $other. $Target's seal is on the lid.
  - text: $One has dodged the king's tax for years by swearing to have no money dealings at all. $Target had the bond between $one and $other, and an eye on the reward.
    tags: debt
    entry: $One, a pauper? Show the taxers that bond.
    told: $One always meets the tax men in a sack, coughing. Then $target found our bond, with a very large sum on it, and both our names.
    paper:
      - text: $Target's expectations
        form: diary
        lines:
          - $One swears yearly to neither lend nor borrow, nor own a pot.
          - Yet here is a bond with $other for ten marks.
          - Twelve years' tax, trebled, or gaol.
          - Informer gets a third. Look at horses.
    spare: $One offered $target a silver cup for the bond with $other, and then had to explain owning a silver cup.
  - text: $Target had revived an old law, by which the disputed debt between $one and $other must be tried by combat. $Other has hired a champion. $One is to fight in person.
    tags: debt
    entry: Move for trial by combat. $One's bad knee is no excuse.
    told: It was just a debt until $target found that law about cudgels. I have hired a man called the Ox. $One went to look at him.
    paper:
      - text: Wager of battle
        form: notice
        lines:
          - On the motion of $target, the debt between $one and $other will be settled with cudgels.
          - For $other, the Ox of Wendle.
          - For $one, $one.
          - No motion, no fight, and no money back.
    spare: $One has been measured for a coffin, and told the joiner that $target ordered it, over a debt with $other.
  - text: $Target had seen $one and $other together, and meant to have them do penance round the parish in bedsheets. $One could face that, but not watching $other pelted.
    tags: affair
    entry: Two sheets, two candles. $One offers to walk twice, alone. No.
    told: $One and I are more than neighbours. $Target was going to have us paraded for it. I cried, and $one has never been able to stand that.
    paper:
      - text: For the lovers' penance, ordered by $target
        form: ledger
        lines:
          - Sheet for $one, 3d
          - Sheet for $other, 3d
          - Boys, with pans, 2d
          - Eggs, last month's, 1d
          - The same again, $one having found the first lot, 1d
    spare: $One has bought every bad egg in the parish, so that $target shall have none to throw at $other.
  - text: $Target was arranging to marry $other to a rich stranger, five days' ride away. $One loves $other in secret, and has no right even to object.
    tags: affair
    entry: The betrothal is sealed on court day. Why does $one care?
    told: $Target had found me a match, with land and several teeth. I told $one, where we always meet. $One said, "It is not sealed yet."
    paper:
      - text: Coldharbour, to $target
        form: letter
        lines:
          - $Other sounds sturdy, and will do. Seal it at your court and I shall send the cart.
          - Somebody called $one writes that $other bites, has the itch, and is already loved. Which is true?
        signed: Your obliged cousin
    spare: $One carries a lock of $other's hair, wrapped in the banns that $target had nailed to the church door.
  - text: $Target had got hold of $one's love verses to $other, and meant to read them out in court as evidence. There are forty, and they name places.
    tags: affair
    entry: Read $one's love verses to the court. Do the voices.
    told: $One writes me poems. Nobody was to know about us, still less about the poems. $Target found them, and called me "my little haycock" in the street.
    paper:
      - text: Number forty-one, to $other
        form: letter
        lines:
          - My love is like a load of hay, and I am like the fork.
          - $Target has stolen all the rest, and soon the court will talk.
          - (Must stop this. Also find a better rhyme.)
        signed: $One
    spare: Children are skipping to a love rhyme about $other. They had it from $target, and $one pays them to stop.
  - text: $One holds house and land by a will, on condition of never taking a lover. $Target could prove the affair with $other, and would have a share of the forfeit.
    tags: affair
    entry: $One has a lover, so the aunt's land is forfeit. Claim it.
    told: $One's aunt left the land on condition of no sweethearts, ever. We were so careful. Then $target returned my stocking, and said where it was found.
    paper:
      - text: $Target's watch on $one's door
        form: diary
        lines:
          - Monday. $Other in. Not out.
          - Tuesday. $Other out, by the window.
          - "Wednesday. Read the aunt's will again: \"while single and chaste\"."
          - Thursday. Told $one to pack by court day.
    spare: $One's aunt's will is thumbed black at the word "chaste". Beside it is written, "$target saw $other."
  - text: $One first courted $other for a bet, and then fell truly in love. $Target held the written wager, and meant to show it to $other on court day.
    tags: affair
    entry: Hand over the wager on court day. $One says it's love now.
    told: $One and I are sweethearts, on the quiet. $Target promised me a paper about how it began. $One made me swear not to read it, and wept.
    paper:
      - text: Wagers held by $target
        form: ledger
        lines:
          - That $one can win $other's heart by Easter, 1s
          - Won, but the shilling never claimed
          - Offered by $one to burn this page, 10s
          - Offered since, the cow
          - Refused. $Other should know.
    spare: $One was heard begging $target to burn a certain wager, and crying, "But I love $other now!"
  - text: $One led the jury that gave $other a good holding, and swore to being no relation. $Target could prove that they are kin, which meant the pillory and the holding lost.
    tags: kinship
    entry: "\"No kin to the claimant,\" swore $one. Bring the baptism roll."
    told: $One and I are the same blood, which did not come up when $one's jury gave me my land. $Target had been looking at our ears.
    paper:
      - text: $Target's observations
        form: diary
        lines:
          - $One and $other have the same ears.
          - And the same sneeze.
          - Found the page. Kin!
          - Yet $one swore otherwise, and led the jury for $other. Perjury. It will keep until court day.
    spare: A family tree in $target's writing joins $one to $other. It lies in $one's pig trough, partly eaten.
  - text: A family over the hills has sworn vengeance on all of $other's blood. $Target meant to sell them the names, and had found that $one is of that blood too.
    tags: kinship
    entry: The Scropes pay by the name. Add $one to the feud.
    told: There is a feud against my family, and $one is family, though we hide it. $Target was selling our names. $One has started sleeping in a tree.
    paper:
      - text: Blackscar, to $target
        form: letter
        lines:
          - So two of the old brood are left, $other and $one. Meet us after your court and point them out, and you shall have your five marks.
          - We are nine, and bring our own spades.
        signed: The brothers Scrope
    spare: $One and $other have the same birthmark. $One has tried to scour it off, since $target asked to see it.
  - text: $Target meant to prove in court that $one and $other are kin. The old woman who reared $one has never known that story, and $one thinks it would break her.
    tags: kinship
    entry: Call $one's old foster mother, and let her hear who is kin.
    told: $One and I are kin, and the story is not pretty. Old Annis, who reared $one, has never heard it. $Target had saved her a front seat.
    paper:
      - text: To $target, by hand
        form: letter
        lines:
          - Say what you like of $other and me, and our blood, once Annis is past hearing it. She is eighty-four, and proud of me.
          - I have asked three times. I shall not ask again.
        signed: $One
    spare: $One has been stuffing an old woman's ears with wool, in case $target calls about being related to $other.
  - text: $One inherited a farm as the last of a line. $Target could show that $other is of the same blood, and that the squire may seize any holding falsely claimed.
    tags: kinship
    entry: $One is not the last of the line. The farm is forfeit.
    told: $One swore to having no living kin, and got the farm. I am the living kin. I never minded, but $target minded for me.
    paper:
      - text: A challenge to a holding
        form: notice
        lines:
          - $Target will show that $one, admitted as sole heir, has kin living, namely $other.
          - A holding got by a false oath falls to the squire.
          - $One is asked to stop taking this down.
    spare: $One has offered $other a long pilgrimage, all paid, to start before $target can show the court their likeness.
  - text: $Target had obtained one pardon for the old crime of $one and $other, to go to whichever confessed first. $One was sure that $other would win the race.
    tags: old-crime
    entry: One pardon, two rogues. I fancy that $one will hang.
    told: $One and I did a bad thing, years ago. $Target offered a pardon to the first to tell. I only said that I would think about it.
    paper:
      - text: The sheriff, to $target
        form: letter
        lines:
          - Here is the pardon for that old business, the name left blank. Give it to $other or to $one, and send me the remainder.
          - I know nothing but what you tell me, so do keep well.
        signed: Ralph Daubeny
    spare: $One has followed $other everywhere for a week, and steps in between whenever $target comes near with a paper.
  - text: $Target had traced the only witness to what $one and $other did years ago, and alone knew where to send. It is still a hanging matter.
    tags: old-crime
    entry: My witness remembers $one perfectly. Send word on court day.
    told: We thought that nobody saw, $one and I, all those years ago. $Target found somebody who did. $One keeps loosening a collar that is not tight.
    paper:
      - text: $Target's costs in the old matter
        form: ledger
        lines:
          - To finding the tinker who saw it, 3s
          - To sobering him, 1s
          - To hearing him name $one and $other, 2d
          - To lodging him where only I know, 8d
          - Rope, the county pays
    spare: $One has tried every inn for miles, asking after $target's guest, "who may think he knows $other and me".
  - text: $Other, in a fever, dictated a confession of the old crime, naming $one. $Other got better. $Target had taken it down, and would not give it back.
    tags: old-crime
    entry: A sickbed confession is good evidence. $One is in every line.
    told: I thought my hour had come, and told $target everything that $one and I once did. Then I rallied. $One brought me broth, and watched me drink it.
    paper:
      - text: The last words of $other (first attempt)
        form: letter
        lines:
          - I repent of our old crime. It was mostly $one's idea.
          - Copied by me for the court. The patient has since asked for this back. So has $one, with a billhook.
        signed: $Target
    spare: The nurse heard $one shout at $other's bedside, "You told $target what? And then you got better?"
  - text: $One and $other sank the proof of their old crime in the horse pond. $Target had guessed, and was paying to have it drained on court day.
    tags: old-crime
    entry: Drain the pond. $One's sudden love of frogs tells me enough.
    told: Years ago $one and I did something, and what is left of it is in the horse pond. $Target had hired men with buckets.
    paper:
      - text: The horse pond
        form: notice
        lines:
          - Will be drained on court day, at $target's sole expense, in search of evidence of an old felony.
          - The petition to spare it has two names, $one and $other.
          - One of them is written sixteen times.
    spare: $One has been wading in the horse pond with a rake, calling to $other, "Find it before $target does."
