# The manor: ties between suspects, the motives that grow from them, and lies.
ties:
  - text: confidants
    tags: warm
    story: $one tells $other everything, nightly, on the landing.
  - text: duettists
    tags: warm
    story: $one and $other sing duets, and cannot be stopped.
  - text: old school
    tags: warm
    story: $one and $other survived the same dreadful school.
  - text: pen friends
    tags: warm
    story: $one and $other write to each other daily whenever they are apart.
  - text: good name
    tags: warm
    story: $one cleared $other of a false charge, at some cost.
  - text: ice rescue
    tags: warm
    story: $one once crawled across the lake ice to pull $other out.
  - text: midnight feasts
    tags: warm
    story: $one and $other raid the larder together, and everybody pretends otherwise.
  - text: fern hunters
    tags: warm
    story: $one and $other collect ferns, with a passion that alarms people.
  - text: sickbed reader
    tags: warm
    story: $one read to $other through a whole winter's illness.
  - text: shipwrecked
    tags: warm
    story: $one and $other once shared a lifeboat, and keep the anniversary.
  - text: shared dog
    tags: warm
    story: $one and $other jointly spoil an elderly pug.
  - text: loyal witness
    tags: warm
    story: $one stood by $other when nobody else would say good morning.
  - text: slow chess
    tags: warm
    story: $one and $other are six years into one game of chess.
  - text: night nursing
    tags: warm
    story: $one nursed $other through the measles, and caught them.
  - text: dancing lessons
    tags: warm
    story: $one is teaching $other to waltz, at some cost in toes.
  - text: took blame
    tags: warm
    story: $one broke a priceless vase, and $other owned up to it.
  - text: ghost watchers
    tags: warm
    story: $one and $other sit up for the ghost, with sandwiches.
  - text: shared scuttle
    tags: warm
    story: $one gives $other half of every scuttle of coal.
  - text: same joke
    tags: warm
    story: $one and $other have one joke, and need only catch each other's eye.
  - text: lent coat
    tags: warm
    story: $one lent $other a coat and the fare, when it mattered.
  - text: broken engagement
    tags: bitter
    story: $one returned $other's ring by post, with postage to pay.
  - text: cruel mimic
    tags: bitter
    story: $one did an imitation of $other, who was standing behind the screen.
  - text: bad reference
    tags: bitter
    story: $one wrote the letter that cost $other a splendid position.
  - text: peppered
    tags: bitter
    story: $one shot $other at a pheasant drive, and has never apologised.
  - text: lawsuit
    tags: bitter
    story: $one and $other have been at law nine years, and both are poorer.
  - text: mining shares
    tags: bitter
    story: $one urged $other to buy the shares, and sold just in time.
  - text: late doctor
    tags: bitter
    story: $one delayed sending for the doctor on the night $other's sister died.
  - text: called thief
    tags: bitter
    story: $one had $other searched for a brooch that turned up elsewhere.
  - text: stolen story
    tags: bitter
    story: $one dines out on an adventure that really happened to $other.
  - text: eviction
    tags: bitter
    story: $one's evidence had $other's parents turned out of their home.
  - text: read diary
    tags: bitter
    story: $one read $other's diary aloud at a picnic.
  - text: ruined horse
    tags: bitter
    story: $one borrowed $other's mare, and brought back the saddle.
  - text: prize marrow
    tags: bitter
    story: $one sat on $other's marrow, the night before the show.
  - text: told ending
    tags: bitter
    story: $one tells $other the ending of every book.
  - text: cut dead
    tags: bitter
    story: $one failed to recognise $other, slowly, in front of a duchess.
  - text: unkind verses
    tags: bitter
    story: $one wrote a rhyme about $other, and errand boys still sing it.
  - text: stolen bedroom
    tags: bitter
    story: $one took $other's warm bedroom, by moving the luggage.
  - text: coached parrot
    tags: bitter
    story: $one taught $other's parrot a remark that ended a courtship.
  - text: blackballed
    tags: bitter
    story: $one kept $other out of a club, and then never went.
  - text: returned gift
    tags: bitter
    story: $one gave $other a present that $other had given $one.
  - text: love letters
    tags: blackmail
    story: $one is selling $other's old love letters back, a page at a time.
  - text: forged cheque
    tags: blackmail
    story: $one keeps a cheque that $other forged, and mentions it quarterly.
  - text: false name
    tags: blackmail
    story: $one knows $other's real name, and charges for forgetting it.
  - text: seaside photograph
    tags: blackmail
    story: $one has a seaside photograph of $other, and rents out the negative.
  - text: false reference
    tags: blackmail
    story: $one knows who wrote $other's glowing references, and is paid monthly.
  - text: pawn ticket
    tags: blackmail
    story: $one found $other's ticket for a borrowed tiara, and charges storage.
  - text: racing debts
    tags: debt
    story: $one secretly owes $other more than ten years' income.
  - text: pawned pearls
    tags: debt
    story: $one borrowed heavily from $other, against pearls that are not paid for.
  - text: backed bill
    tags: debt
    story: $one quietly covered $other's bankruptcy, and repayment falls due this month.
  - text: double stakes
    tags: debt
    story: $one owes $other a fortune, from one wet afternoon of dominoes.
  - text: ostrich farm
    tags: debt
    story: $one borrowed $other's savings for an ostrich farm. Both birds were male.
  - text: bail money
    tags: debt
    story: $one secretly stood bail for $other, and has never been repaid.
  - text: corridor creeping
    tags: affair
    story: $one and $other know every creaking board between their beds.
  - text: elopement
    tags: affair
    story: $one and $other would have eloped on Tuesday, but for the snow.
  - text: book code
    tags: affair
    story: $one, engaged to another, courts $other by pencil marks in library books.
  - text: staged quarrels
    tags: affair
    story: $one and $other quarrel in public, and make it up in the boathouse.
  - text: old flame
    tags: affair
    story: $one and $other ended it for ever, and do so most weeks.
  - text: flower code
    tags: affair
    story: $one signals to $other with buttonholes. A carnation means the attic.
  - text: half-siblings
    tags: kinship
    story: $one and $other share a mother, who spent two long holidays abroad.
  - text: disowned branch
    tags: kinship
    story: $one and $other are cousins, from a family struck out of the peerage.
  - text: secret twins
    tags: kinship
    story: $one and $other, parted at birth, have matched their halves of a coin.
  - text: two households
    tags: kinship
    story: $one and $other share a father, who travelled in tea.
  - text: doorstep babies
    tags: kinship
    story: $one and $other, siblings, were left on different doorsteps.
  - text: black sheep
    tags: kinship
    story: $one and $other are cousins, through an uncle who is never mentioned.
  - text: burnt codicil
    tags: old-crime
    story: $one held the candle while $other burnt a codicil.
  - text: carriage accident
    tags: old-crime
    story: $one and $other ran down a stranger one night, and drove on.
  - text: insured fire
    tags: old-crime
    story: $one and $other burnt a house for the insurance, and split it.
  - text: doped favourite
    tags: old-crime
    story: $one and $other once drugged a racehorse, and ruined half a county.
  - text: false oath
    tags: old-crime
    story: $one and $other swore to a lie in court, and split the fee.
  - text: mail robbery
    tags: old-crime
    story: $one and $other robbed a mail coach once, when young and bored.

motives:
  - text: $victim had written a letter that would ruin $other, to go with the first post after the thaw. $culprit could not let it go.
    tags: warm
  - text: $victim humiliated $other before the whole household, once again, and everybody laughed. $culprit asked for an apology, and meant to have one.
    tags: warm
  - text: $victim could prove that $culprit once betrayed $other, and thought $other should know. $culprit could not face being looked at afterwards.
    tags: warm
  - text: $victim was about to use money and influence to set $other up for life. $culprit could forgive anything but that.
    tags: bitter
  - text: $victim traced the poison pen letters about $other to $culprit, and proposed to read one out at breakfast.
    tags: bitter
  - text: $victim had been carrying $culprit's confidences straight to $other, purely to watch the feud burn. Yesterday $culprit found out.
    tags: bitter
  - text: $victim had got hold of the secret behind the blackmail between $culprit and $other. Published, it would disgrace one and jail the other.
    tags: blackmail
  - text: $victim saw an envelope pass between $culprit and $other, understood perfectly, and asked for a larger one.
    tags: blackmail
  - text: $victim had talked $other into ending the blackmail by telling a magistrate everything. Everything included $culprit.
    tags: blackmail
  - text: $victim had come by the paper recording the debt between $culprit and $other, and would show it to the creditors of both.
    tags: debt
  - text: $victim promised to settle the debt between $culprit and $other, then thought better of it. $culprit had staked everything on that promise.
    tags: debt
  - text: $victim could prove that the money lent between $culprit and $other was embezzled to begin with, and that $culprit knew.
    tags: debt
  - text: $victim opened the wrong door and found $culprit with $other. The story was too good to keep beyond the thaw.
    tags: affair
  - text: $victim was arranging a post abroad for $other, expressly to part $other from $culprit.
    tags: affair
  - text: $victim's price for silence about the affair was that $other should spy on the household. $other told $culprit, in tears.
    tags: affair
  - text: $victim noticed that $culprit and $other have the same ears, and sent for records. The answer would cost $culprit a legacy.
    tags: kinship
  - text: $victim ruined the family to which $culprit and $other secretly belong, and yesterday could not even recall the name.
    tags: kinship
  - text: $victim meant to announce at dinner how $culprit and $other are related. $culprit had sworn at a deathbed that nobody would ever know.
    tags: kinship
  - text: $victim told an anecdote yesterday that was, in every detail, the old crime of $culprit and $other. Then $victim winked.
    tags: old-crime
  - text: $victim knew the person who suffered for what $culprit and $other did, and had finally put names to them.
    tags: old-crime
  - text: $other talks when feverish, and $victim once sat by the bed. $culprit learnt only yesterday that $victim had taken notes.
    tags: old-crime

lies:
  - text: $one claims to have heard $other threaten $victim in the conservatory on Sunday.
    reason: be the centre of attention for one evening
    exposed: $witness knows that the conservatory has been frozen shut for a fortnight.
  - text: $one says that $other comes into a fortune with $victim out of the way.
    reason: keep anybody from looking into certain accounts
    exposed: $witness has seen $victim's papers, which never mention $other.
  - text: $one produces $victim's watch key, supposedly from $other's laundry.
    reason: repay a snub at last year's hunt ball
    exposed: $witness saw $one take it from $victim's dressing table this morning.
  - text: $one swears that $other was trying $victim's bedroom door on Monday night.
    reason: explain being in that corridor, without naming a lover
    exposed: $witness sat up in that corridor on Monday, and saw only $one.
  - text: $one says that $other offered a servant fifty crowns for a horse this morning.
    reason: get a rival sent away before the spring
    exposed: $witness has asked every servant. None has been offered so much as a shilling.
  - text: $one confides that $other left another great house after a very similar tragedy.
    reason: improve a dull story that then got out of hand
    exposed: $witness was staying there. The tragedy was a collapsed pudding.
  - text: $one shows a page in which $victim confesses to dreading $other.
    reason: sell the story to the newspapers afterwards
    exposed: $witness can show that the page was cut from $one's own notebook.
  - text: $one insists that $other spoke of the crime before it was discovered.
    reason: stop the bedrooms being searched for missing silver
    exposed: $witness broke the news to $other, who had not yet seen $one.
