# Why one of the ten, through a tie to another, would act against the victim.
case-motives:
  - text: $Target meant to have $other shut up in a private asylum, and had found two doctors to sign. $One has looked after $other for years.
    tags: warm
    entry: $One will make a fuss about the doctors. Let it be made.
    told: They are sending two gentlemen to look at me. $One says that I am not to worry, and that it will not be allowed to happen.
    paper:
      - text: Laurel Bank, Tuesday
        form: letter
        lines:
          - We have a quiet room ready for $other, and need only your signature.
          - A person named $one has written to us twice, in terms that I can only call threatening.
        signed: J. Mudge, Superintendent
    spare: A packed bag under $other's bed holds two tickets, bought by $one, and then torn across.
  - text: $Target meant to give $other to the constables over a missing snuffbox, true or not. It would mean seven years. $One knows that $other would not last one.
    tags: warm
    entry: $One pleads for my thief. Tears, then threats. Charge stands.
    told: I never touched the snuffbox, but $target wanted an example made. $One offered to confess instead, and was laughed at. I have never seen such a face.
    paper:
      - text: To the household
        form: notice
        lines:
          - My snuffbox need not be returned. I have decided who took it.
          - $Other goes to gaol when the road opens.
          - $One will stop following me about on the subject.
        signed: $Target
    spare: A jeweller's reply to $one regrets that no snuffbox can be copied in time to save anybody from gaol.
  - text: $Target had pulled strings to have $other sent to a fever coast, on terms that could not be refused. $One had looked up what became of the last four sent.
    tags: warm
    entry: $One has been reading about fevers. The posting goes ahead.
    told: $Target found me a post at Port Felicity, and I dared not refuse. I hear that it is very green. $One has hidden my trunk twice.
    paper:
      - text: Our agents at Port Felicity
        form: ledger
        lines:
          - Mr Gadd, five months. Fever.
          - Mr Lowe, nine weeks. Fever.
          - The Misses Tibb, one afternoon.
          - Next, $other, on $target's nomination.
          - Figures copied for $one, who had to sit down.
    spare: A new sun helmet, with $other's name inside, lies in $one's grate. It has been jumped on.
  - text: $Target, a fine shot, had goaded $other into a duel, for the first clear morning. $One, as second, had seen $other practise.
    tags: warm
    entry: $One begs me to fire wide. I never have.
    told: I was to meet $target with pistols, once it stopped snowing. $One is my second, and keeps saying that it may never come to that.
    paper:
      - text: A second's notebook, kept by $one
        form: diary
        lines:
          - Monday. $Other missed the barn.
          - Tuesday. $Target put out six candles with six shots.
          - Wednesday. Offered our apology. Refused.
          - Thursday. The snow is easing. This duel must not happen.
    spare: The boot boy was paid by $one to soak the duelling powder. $Target merely sent for more.
  - text: $Target held the mortgage on $other's family, and was using it to marry $other to a dreadful cousin. $One had sworn that the wedding would never take place.
    tags: warm
    entry: $One threatens to forbid the banns. Bring the wedding forward.
    told: I was to marry $target's cousin, who keeps ferrets in the bed, or see my family sold up. $One told me not to order any cake.
    paper:
      - text: A marriage is arranged
        form: notice
        lines:
          - Between $other and my cousin, at the thaw.
          - A certain mortgage will then be forgotten.
          - The verger is to keep out $one, who has sworn to stop it.
        signed: $Target
    spare: Forty wedding invitations, which $one offered to take to the post bag, are stuffed up a chimney.
  - text: $Other lives for the success of one book of verse. $One secretly bought every copy. $Target had found the crates, and meant to have them opened before the whole house.
    tags: warm
    entry: Unveil $one's crates tomorrow. Seat the poet in front.
    told: My poems sold out, you know. It is all that keeps me going. $Target promised to introduce my public tomorrow, and $one dropped a plate.
    paper:
      - text: Sales of Wild Sorrel, poems by $other
        form: ledger
        lines:
          - Printed, 500.
          - To $one, under various names, 499.
          - To damp, 1.
          - Buyer implores us never to tell the author.
          - Account shown to $target, who asked for a copy.
    spare: $One's bed stands oddly high. It rests on crates of $other's poems, and $target's card is tucked into one.
  - text: $Other's old dog had bitten $target, who had got an order to have it destroyed. It is all the family that $other has, and $one had promised to save it.
    tags: warm
    entry: $One offers money for the dog's life. Not for sale.
    told: Bishop is fourteen, with one tooth, and used it on $target. He was to be shot. $One took my hands and promised the old dog another spring.
    paper:
      - text: Order to destroy a dog
        form: notice
        lines:
          - Bishop, belonging to $other, for biting $target.
          - To be shot tomorrow, unless the complaint lapses.
          - $One has now appealed three times, and is warned about language.
        signed: Clerk to the Justices
    spare: An old dog has been hidden in $one's wardrobe, with a hot brick and most of a goose.
  - text: $Target was about to take away the orphan whom $other has raised, and send her to a cheap, cold school. $One was at that school, and still dreams of it.
    tags: warm
    entry: $One says that school breaks children. It is meant to.
    told: I have had little Nan since the cradle, and $target was taking her for Grimsike Academy. $One was there as a child, and will not speak of it.
    paper:
      - text: Grimsike Academy
        form: letter
        lines:
          - Sign, and we collect the girl from $other. There are no holidays.
          - Disregard $one, who vows to stop you. That pupil ran away five times, and was always ungrateful about the cupboard.
        signed: E. Scrope, Principal
    spare: A child says that $one has promised her, cross my heart, that $target will never send her to any school.
  - text: Long ago, in a fright, $one gave the name that sent $other's father to prison. $Target had the statement, and meant to hand it to $other at breakfast.
    tags: warm
    entry: $One's old statement. Serve it with the kippers.
    told: Somebody informed on my father, and $target was going to tell me who. I thought that $one, my dearest friend, would be pleased for me.
    paper:
      - text: County Record Office
        form: letter
        lines:
          - Herewith the statement that convicted $other's father. The informer was $one, then very young.
          - I gather that the two are now inseparable. Are you quite sure that you wish to show it?
        signed: H. Peake, Keeper
    spare: A letter to $other, in $one's writing, begins "Before $target tells you" eleven times, and gets no further.
  - text: $Target had talked $other into a needless operation, to advertise a clinic in which $target holds shares. $One had counted the patients who came out.
    tags: warm
    entry: $One calls my surgeon a butcher. Operate regardless.
    told: I felt quite well until $target explained my spleen. It was to come out next week. $One tore up the consent, but $target had a copy.
    paper:
      - text: The Bellamy Clinic, to our shareholder $target
        form: ledger
        lines:
          - Operations, 19.
          - Successes, 19.
          - Patients since able to go home, 2.
          - Next, $other, by your kind persuasion.
          - Window, broken by $one on learning the above, six shillings.
    spare: A medical dictionary in $one's room falls open at Spleen. The margin says "Not to $other. Not while I breathe."
  - text: For nine years $one has forged cheerful letters from $other's brother, who is in the prison hulks. $Target had found out, and thought it a duty to tell.
    tags: warm
    entry: $One's kind little forgeries. Truth is best. Tomorrow.
    told: My brother writes monthly from his sheep farm, and $one always fetches the post. $Target had some news of him for me, and $one has not eaten since.
    paper:
      - text: What the brother has told $other so far
        form: diary
        lines:
          - March. Bought 200 sheep.
          - June. Married. (Her name is Ada. REMEMBER.)
          - October. Twins.
          - Today. $Target knows that he is in gaol, and will tell. It would break $other.
        signed: $One
    spare: $One owns a manual of sheep farming, a box of foreign stamps, and a page of somebody else's signature.

  - text: $Target had always promised $one a fortune, and was about to sign it over to $other instead. $One could have borne its going to cats.
    tags: bitter
    entry: Told $one who gets the money now. Worth every penny.
    told: $Target was settling a fortune on me, chiefly to annoy $one. It wanted only a signature. I may have mentioned it to $one once or twice an hour.
    paper:
      - text: Costs of $target's deed of gift
        form: ledger
        lines:
          - Drawing it in favour of $one, five guineas.
          - Striking out that name, one guinea.
          - Writing in $other, one guinea.
          - Explaining to $one that it binds nobody until signed, two guineas.
    spare: $One has run up a year's bills on the strength of $target's promise. $Other's name is stabbed through on the blotter.
  - text: $One has been sending poison pen letters about $other. $Target had traced them, and meant to name the writer at breakfast and in court.
    tags: bitter
    entry: $One cannot spell "viper". Announce it at breakfast.
    told: Somebody has written to half the county calling me a vyper. $Target knew who, and promised me a prosecution. $One left the room rather fast.
    paper:
      - text: $Target's notes on the unsigned letters
        form: diary
        lines:
          - Thirty-one so far, all about $other.
          - Monday. Proposed a spelling game.
          - Tuesday. Slipped in "viper". Only $one used a Y.
          - Libel is two years. Have let $one know that I know.
    spare: $One's blotter, held to a mirror, says "$other is a vyper" and "A Well-Wisher".
  - text: $Target knew enough to ruin $one, and the price of silence was an apology to $other, kneeling, before the whole house. $One would sooner hang.
    tags: bitter
    entry: $One kneels tomorrow, or I tell all. Find a cushion.
    told: $One was to beg my pardon tomorrow, kneeling. $Target had some hold, and arranged it as a treat. I had picked out what to wear.
    paper:
      - text: Tomorrow's entertainment
        form: notice
        lines:
          - First, a song.
          - Second, $one will kneel and apologise to $other.
          - Should $one again decline, I shall read aloud from $one's past.
          - Servants may watch from the stairs.
        signed: $Target
    spare: An apology to $other, written out by $target, lies in $one's room. It has been bitten.
  - text: $Target had bought the cottage where $one was born, and was about to give it to $other, who wants the site for pigs.
    tags: bitter
    entry: $One has saved enough for the cottage. Too late.
    told: $Target was giving me Pear Tree Cottage, to pull down for a piggery. Was $one born there? Why, so $one was. I had quite forgotten.
    paper:
      - text: Pear Tree Cottage
        form: notice
        lines:
          - To be pulled down, once $target has signed it over to $other.
          - Bricks for sale. Also a doorpost, marked with the heights of a child.
          - $One is not to be let in again.
    spare: $One has a tin marked "Home", holding twenty years' savings, and $target's note refusing them in favour of $other.
  - text: $Target was about to have $one declared unfit to handle money, and to name $other as trustee. $One would have had to ask $other for every bootlace.
    tags: bitter
    entry: $One needs a keeper. I know just the enemy.
    told: $Target was making me trustee of all that $one owns or earns, for life. I had planned to be at home to requests on alternate Thursdays.
    paper:
      - text: Chancery Row
        form: letter
        lines:
          - On your oath, the court will put $one's purse in the hands of $other, for life. Without you there is no case.
          - We explained this to $one, who had us repeat the last part.
        signed: Dabb and Dabb
    spare: $One has sewn every coin into a mattress, with a note. "$Other shall not have it, whatever $target swears."
  - text: $One spent eleven freezing years finding a comet. $Target was about to certify that $other saw it first, and it would bear $other's name for ever.
    tags: bitter
    entry: $One still claims the comet. My certificate goes regardless.
    told: I happened to glance through $one's telescope, and $target was vouching that I found the comet. $One had been looking for years, but there is a knack.
    paper:
      - text: The Astronomical Society
        form: notice
        lines:
          - The new comet will be named after $other, on receipt of $target's certificate.
          - Failing that, it goes to $one, who has sent us eleven years of notes and a threat.
          - Names cannot be changed.
    spare: On $one's star chart, a comet has been labelled "$other" in $target's writing. The paper is scraped right through.
  - text: $One once had $other disgraced as a card cheat, by planting an ace. $Target had got proof, and was about to turn the disgrace round.
    tags: bitter
    entry: $One and the fifth ace. Show my hand tomorrow.
    told: I never put that ace in my sleeve, and have been shunned for it ever since. $Target was going to clear me. $One had held my coat.
    paper:
      - text: The Three Tuns, Friday
        form: letter
        lines:
          - Yes, I saw $one slip the ace into $other's coat, and will swear to it as you ask.
          - $One has since offered me more to forget. I said that you had it in writing.
        signed: Albert, waiter
    spare: $One keeps an old pack of cards, like a trophy. It lacks one ace, and the box is marked with $other's name.
  - text: $Target drew out all that $one privately feels about $other, and made a farce of it. It was going to a theatre by the next post, real names and all.
    tags: bitter
    entry: $One has found my play, and did not laugh.
    told: $Target has put $one in a farce, raving about me for three acts. All taken from life! I had booked a box. $One has taken it badly.
    paper:
      - text: $Target's progress with the farce
        form: diary
        lines:
          - Monday. $One wept to me about $other. Got it all down.
          - Tuesday. Same, with gestures. Act Two done.
          - Wednesday. Shall keep the real names.
          - Thursday. $One knows. Post it at the thaw.
    spare: A playbill in proof, "The Green-Eyed Booby, or, $One", has been torn small and left in $one's washbasin.
  - text: $Target controls an annuity that $one cannot do without, and was adding a condition. To cure the feud, $one must share a very small lodge with $other for life.
    tags: bitter
    entry: $One says anything but the lodge. The lodge, then.
    told: $Target meant to reconcile us by housing us together, or stopping $one's annuity. I was willing. I am learning the bassoon.
    paper:
      - text: Inventory of the lodge
        form: ledger
        lines:
          - Rooms, one.
          - Chairs, one.
          - Tenants for life, $one and $other, once $target signs.
          - Annuity, forfeit if $one sleeps elsewhere.
          - Door, kicked in by $one at the viewing.
    spare: $One has chalked the outline of a tiny lodge on the bedroom floor, halved it, and written "No" in both halves.
  - text: $Target was arranging for $one's rich, muddled great-aunt to adopt $other. $One would lose the old lady's money, and gain $other at every family dinner.
    tags: bitter
    entry: $One objects to a new relation. Take Aunt the papers.
    told: $One's great-aunt was to adopt me, and leave me everything. $Target was managing it all. I have been calling $one 'Cousin', to get us used to it.
    paper:
      - text: The Limes, some day or other
        form: letter
        lines:
          - Do bring the adoption papers, dear $target. I sign whatever you say. Is $other the nice one?
          - $One came and shouted that it would be stopped. I gave the poor thing a biscuit.
        signed: Great-Aunt Tabitha
    spare: In $one's family Bible, $target has pencilled $other onto the tree. The page has been ripped out.
  - text: $Target had bought the ground where $one's mother lies, and was about to have her moved, to make room for $other's family monument.
    tags: bitter
    entry: $One's mother must shift. Order the spades for the thaw.
    told: $Target offered me a lovely spot for my family monument, under the yew. There is only $one's mother in it. $One has been most unreasonable.
    paper:
      - text: Sexton's estimate, for $target
        form: ledger
        lines:
          - Lifting $one's mother, nine shillings.
          - Putting her behind the coke shed, four.
          - Footings for $other's monument, twelve.
          - Two men to hold $one, who says it will never happen, by the hour.
    spare: A card for a wreath, in $one's writing, says "They shall not move you, Mother. I will see to $target."

  - text: $Target had found out the blackmail between $one and $other, and wanted double from each by tomorrow, or both would go before a magistrate. $One could not pay.
    tags: blackmail
    entry: $One pleads poverty. Double, by noon, or the magistrate.
    told: Hush money passes between $one and me, never mind which way. It was quite civilised until $target wanted paying by both of us. $One has not got it.
    paper:
      - text: $Target's expectations
        form: ledger
        lines:
          - Seen, one envelope of hush money, between $one and $other.
          - For forgetting who gave it, 200 crowns.
          - For forgetting who took it, the same.
          - Due tomorrow, or gaol.
          - Offered by $one so far, a watch.
    spare: $One has listed everything that could be pawned, under the heading "For $target". The total is underlined, and far too small.
  - text: $Target had learnt the secret behind the blackmail between $one and $other, and was selling it to a newspaper. It would disgrace one and gaol the other.
    tags: blackmail
    entry: $One asks what the newspaper pays. More than $one can.
    told: There is a secret between $one and me, with a price on it. $Target was going to print the secret and the price. $One stopped sleeping.
    paper:
      - text: The Weekly Lantern
        form: notice
        lines:
          - Next week! BLACKMAIL IN A GREAT HOUSE!
          - $One and $other. Who pays? Who pockets? And for WHAT?
          - Told by $target, whose manuscript we await.
          - We are not frightened by $one's telegrams.
    spare: $One has drafted an order for every copy of next week's Weekly Lantern, worked out the cost, and crossed it through.
  - text: $Target had persuaded $other to end the blackmail by swearing to everything before a magistrate. Everything included $one. Without $target, $other would never dare.
    tags: blackmail
    entry: My penitent is ready to swear. Keep $one away.
    told: It is blackmail, between $one and me, and I am sick of it. $Target was taking me to confess it all. Alone I never shall, as $one knows.
    paper:
      - text: $Target's good works
        form: diary
        lines:
          - Monday. $Other wept, and owned to the blackmail business.
          - Tuesday. Will tell a magistrate, if I come too.
          - Wednesday. It will finish $one, of course.
          - Thursday. Opened the door suddenly. $One fell in.
    spare: A note from $one to $other says "Swear to nothing. $Target will not always be there to hold your hand."
  - text: $Target had marked some banknotes, and followed them through the blackmail between $one and $other. The police would want to know what was being bought, and $one could not have that asked.
    tags: blackmail
    entry: Showed $one the pinpricks in the banknotes. Police next.
    told: $Target pricked some banknotes with a pin, and traced them between $one and me. They were not a present. $One has been holding money up to candles.
    paper:
      - text: County Bank, in confidence
        form: letter
        lines:
          - Your marked notes passed between $one and $other on quarter day. Such punctuality means blackmail. The police await only your list of numbers.
          - $One has asked us whether there is a copy. There is not.
    spare: $One's grate holds the corners of several banknotes, each with a pinprick, and a scrap asking where $target keeps the numbers.
  - text: $Target had found where $one and $other leave blackmail notes, and had kept both sides of the correspondence. It was to be auctioned among $one's enemies.
    tags: blackmail
    entry: $One may bid for the pike's letters, like anybody else.
    told: $One and I leave notes in the stuffed pike. Demands, excuses, that sort of thing. $Target emptied it, and was selling the lot. $One has so many enemies.
    paper:
      - text: For sale by private auction
        form: notice
        lines:
          - Forty notes, found in a pike.
          - Being the whole course of a blackmail between $one and $other, with the cause.
          - Of interest to any who wish $one ill.
          - Bids to $target.
    spare: A maid saw $one with an arm down the stuffed pike, to the shoulder, saying $target's name over and over.

  - text: $Target had proof of the secret debt between $one and $other, and was showing it to the creditors of both. Lender and borrower would be sold up together, and $one first.
    tags: debt
    entry: $One wants a month before I tell the creditors. No.
    told: There is a large debt between $one and me, and it cannot be paid. While nobody knows, we both look solvent. $Target was going to tell the bank.
    paper:
      - text: To the creditors of $one
        form: notice
        lines:
          - A meeting will be held at the thaw.
          - $Target will disclose a hopeless debt between $one and $other, which sinks both.
          - Bailiffs will attend. Bring your own cart.
    spare: $One has been sending the furniture to friends, with labels that say "Keep until $target is dealt with".
  - text: The money lent between $one and $other came out of an orphans' fund, and $one signed it out. $Target was about to have the books opened.
    tags: debt
    entry: Ask $one why the orphans have no boots. Then the auditors.
    told: I never asked where the money came from, in that loan between $one and me. Then $target began talking about orphans, and $one was sick in a vase.
    paper:
      - text: Orphans' Boot Fund, checked by $target
        form: ledger
        lines:
          - Subscribed, 900 crowns.
          - Spent on boots, 4.
          - Signed out by $one as "laces", 896.
          - The same sum figures in a loan between $one and $other.
          - For the auditors, at the thaw.
    spare: $One has been forging receipts for bootlaces, hundreds of them, all addressed for $target's inspection.
  - text: $Target had signed a promise to clear the debt between $one and $other, and was about to revoke it on a whim. $One had staked everything on that promise.
    tags: debt
    entry: Told $one that I shall revoke. Generosity has palled.
    told: $Target had promised to pay off the debt between $one and me, and then got bored. Until it is revoked, the promise holds. $One looked that up.
    paper:
      - text: Gray's Buildings, Monday
        form: letter
        lines:
          - Your bond to clear the debt between $one and $other stands until you seal the enclosed revocation.
          - $One has spent heavily on the strength of it, and will be ruined. You asked us to be sure.
    spare: A law book in $one's room is marked at "A promise under seal binds until revoked". The margin says "$target, tomorrow".
  - text: The loan between $one and $other is guaranteed by $target, who had never heard of it. $One supplied the signature. $Target was about to swear to the forgery.
    tags: debt
    entry: $One does my signature nicely. Fourteen years, I believe.
    told: The loan between $one and me needed a guarantor, and $one came back with $target's signature in ten minutes. This week $target asked to see it.
    paper:
      - text: $Target's week
        form: diary
        lines:
          - Monday. Find that I have guaranteed a loan between $one and $other. How kind of me.
          - Tuesday. Was abroad on the day that I signed.
          - Wednesday. $One admits it, and begs.
          - Shall prosecute at the thaw.
    spare: The back of $one's laundry list bears $target's signature twenty times, getting better.
  - text: $One has a legacy that is forfeit on ever borrowing or lending. $Target had found the debt between $one and $other, and was writing to the trustees.
    tags: debt
    entry: Neither a borrower nor a lender, $one. Write to the trustees.
    told: $One made me swear never to mention the loan between us. It is something to do with an uncle's will. I only mentioned it to $target.
    paper:
      - text: The Uncle Josiah Trust
        form: letter
        lines:
          - Should $one ever borrow or lend, the legacy goes to the Temperance League, and twelve years' income must be repaid.
          - You hint at a loan involving $other. Kindly send proof.
        signed: For the Trustees
    spare: $One keeps an uncle's will with one clause thumbed black, against borrowing or lending. Beside it is pencilled "$target knows".

  - text: $Target opened the wrong door, and found $one with $other. $One depends on a pious godmother, to whom $target had written four pages.
    tags: affair
    entry: $One, the linen cupboard. Godmother must be told.
    told: $One and I were in the linen cupboard, and $target wanted a towel. If $one's godmother hears of it, there will never be another penny.
    paper:
      - text: Bethel House
        form: letter
        lines:
          - You promise me grave news of $one, $other and a cupboard. Send it at once, omitting nothing.
          - If it is what I pray that it is not, my godchild may starve.
        signed: Augusta Thring
    spare: $One has twice been found going through the post bag, looking for anything from $target to a godmother.
  - text: $Target was sending $other abroad for ten years, expressly to end the affair with $one. The passage was booked for the thaw.
    tags: affair
    entry: $One will get over it. Ten years is usual.
    told: I love $one, and $target found out, and had the means to ship me off. I promised to write. $One said that I should not need to.
    paper:
      - text: Southern Packet Company, to $target
        form: ledger
        lines:
          - One berth for $other, outward only.
          - Lodging abroad, ten years.
          - Stopping all love letters from $one, as ordered.
          - Refusing $one a ticket, four times, no charge.
          - Void unless you confirm.
    spare: $One wears a lock of $other's hair, wrapped in a table of sailings. One date is scored out, and marked "Never".
  - text: $Target knew of the affair, and was forcing $other to spy on the household, with worse to be asked tomorrow. $One had seen what it was doing to $other.
    tags: affair
    entry: $One wants my spy set free. Love is so useful.
    told: $Target knew about $one and me, and made me listen at doors. Next I was to steal letters. I cried, and $one went very quiet.
    paper:
      - text: Had from $other, by $target
        form: diary
        lines:
          - Monday. Three secrets, for my silence about the affair.
          - Tuesday. Two, and tears.
          - Wednesday. The lover, $one, called to say "Stop, or else".
          - Tomorrow. Start $other on burglary.
    spare: A note under $other's pillow, in $one's writing, says "Sleep, dearest. You have listened at your last keyhole."
  - text: $Target had got hold of $one's love letters to $other, and meant to have them printed as a comic gift book, with the names left in.
    tags: affair
    entry: $One signs as "Your Own Dormouse". To the printer.
    told: $One writes me the most beautiful letters, and $target took them from my drawer to publish. $One cannot bear being laughed at, and never could.
    paper:
      - text: Ready in spring
        form: notice
        lines:
          - YOUR OWN DORMOUSE
          - The true love letters of $one to $other, with humorous notes by $target.
          - "\"I shall stop this book by any means.\" (The author)"
          - Cloth, two shillings.
    spare: $One's pocket holds the ribbon from a bundle of letters, and a printer's proof in which $target has underlined "Dormouse".
  - text: $One loves $other, and has never mentioned being married already. $Target had found the certificate, and invited the spouse to come with the plough.
    tags: affair
    entry: $One's better half arrives at the thaw, if I send word.
    told: $One and I are in love. $Target promised us a surprise visitor, from $one's past. I thought it sweet, but $one had to lie down.
    paper:
      - text: Railway Hotel
        form: letter
        lines:
          - So $one is alive, and courting somebody called $other! We were married nine years ago, and $one went out for matches.
          - Only send me the address, dear $target, as you promise.
        signed: One who has waited
    spare: A wedding ring is hidden in $one's soap, with a note from $target. "Shall you tell $other, or shall I?"

  - text: $One inherited as the last of a family. $Target had noticed that $other has the same ears, and sent for the records. Every penny would have to be accounted for.
    tags: kinship
    entry: $One is not the last of the line. Those ears!
    told: $One and I are kin, and keep it quiet. There was some legacy, for a sole survivor. Then $target began walking round us, looking at our ears.
    paper:
      - text: Parish searches, for $target
        form: ledger
        lines:
          - Baptism of $one, one shilling.
          - Baptism of $other, same family, one shilling.
          - Oath of $one, to get a legacy, that no kin were living, two shillings.
          - Advice that this is perjury, free.
    spare: $One has given $other a cap with earflaps, and begged that it be worn whenever $target is about.
  - text: $Target meant to announce at dinner how $one and $other are related. It would shame an old woman, and $one had sworn to her that nobody would ever know.
    tags: kinship
    entry: $One swore an oath, it seems. I did not. Toast tomorrow.
    told: $One and I share blood, and an old lady's good name hangs on nobody knowing. $One swore to guard it. $Target thought it would make a good toast.
    paper:
      - text: Toasts at tomorrow's dinner
        form: notice
        lines:
          - The Crown.
          - Absent Friends.
          - Unsuspected Relations, by $target, naming $one, $other and the lady responsible.
          - $One has asked three times to have this withdrawn, and should not be given a carving knife.
    spare: $One carries an old woman's note. "You swore that nobody would know about you and $other. Now $target has been to tea."
  - text: $One and $other secretly belong to the family of a hated swindler. $Target was about to give both names to the people whom he ruined.
    tags: kinship
    entry: $One is a Gammidge! The depositors will be so interested.
    told: $One and I are both Gammidges, as in the bank. We were burnt out of one town for it. $Target knew, and $one will not run again.
    paper:
      - text: Friends of the Ruined Depositors
        form: letter
        lines:
          - So two of the swindler Gammidge's family are living as $one and $other! Tell us where, as you promise.
          - We are four hundred, and have kept the tar warm.
        signed: The Honorary Secretary
    spare: The name Gammidge has been scraped from $one's trunk, and $target has chalked it back.
  - text: $Target had proved that $one and $other are kin, and heirs to an ancestor's enormous debt. $Target had bought the claim, and would serve it on $one first.
    tags: kinship
    entry: $One inherits after all. Serve the writ tomorrow.
    told: $Target drew up my family tree, as a kindness, and there was $one on it. We are heirs to ninety years of compound interest. $One can do sums.
    paper:
      - text: $Target's hobby
        form: diary
        lines:
          - Monday. Bought an old bond for a shilling. With interest, 40,000 crowns.
          - Tuesday. Traced the debtor's heirs. $One and $other are related!
          - Wednesday. Told $one, who asked if anybody else knew. Nobody does.
    spare: A family tree, joining $one to $other, is hidden in $one's boot. On the back is a sum, and $target's compliments.

  - text: $Target had been telling an anecdote that is, in every detail, the old crime of $one and $other. The names were promised for tomorrow.
    tags: old-crime
    entry: $One did not enjoy my story. Names tomorrow.
    told: $Target told a tale about two people who got away with something. $One and I knew how it came out. The stem of $one's glass snapped.
    paper:
      - text: Fireside tales
        form: notice
        lines:
          - Tomorrow $target concludes "The Pair Who Were Never Caught", a true crime.
          - With the real names, and a constable to follow.
          - Front seats are kept for $one and $other, who will know why.
    spare: $One has kept a yellowed cutting about an unsolved crime. Freshly written across it is "How does $target know?"
  - text: A carter is in prison for what $one and $other once did. $Target had proof, and was about to petition for a pardon, naming $one as the leader.
    tags: old-crime
    entry: The carter has served nine years of $one's. Petition ready.
    told: $One and I did something once, and a carter was blamed. $Target was getting him out, and us in. I was almost glad. $One was not.
    paper:
      - text: County Gaol, cell 40
        form: letter
        lines:
          - Bless you, $target, for finding that it was $one and $other. Nobody else believes me, so take care of those proofs, and yourself.
          - Somebody sends a cake here every year. It does not help.
    spare: $One has nine receipts for a cake sent to the County Gaol, and a copy of $target's petition, scorched.
  - text: $Other talks when feverish, and $target once sat by the bed, taking notes. They set out the old crime and $one's part, and were going to the police.
    tags: old-crime
    entry: Read $one my sickroom notes. The police will like them too.
    told: I had a fever, and $target kindly sat up with me. It seems that I talked about what $one and I once did. $One asked me how much.
    paper:
      - text: $Other's fever, as nursed by $target
        form: diary
        lines:
          - One o'clock. Asks for water.
          - Two. Says "Nobody saw us, $one." Withheld water.
          - Three. The whole crime, with dates.
          - Four. Sleeping. Made a fair copy for the police.
    spare: $One has offered a maid five crowns for any notebook of $target's that smells of the sickroom.
  - text: $One and $other sank the proof of an old crime in a millpond. $Target had guessed, bought the pond, and ordered it drained at the thaw.
    tags: old-crime
    entry: $One has grown very fond of that pond. Drain it.
    told: Years ago $one and I put something in a millpond that could gaol us both. $Target was having it drained. $One has been praying for frost.
    paper:
      - text: Draining the millpond, for $target
        form: ledger
        lines:
          - Six men and a pump, to start on your word.
          - Raking for the box that $one and $other were seen to sink.
          - One constable, to watch it opened.
          - Bribe from $one, declined.
    spare: $One's room holds a grappling hook, a map of a millpond marked with a cross, and the date of $target's pumping.
