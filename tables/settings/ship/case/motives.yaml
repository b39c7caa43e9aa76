# Why one of the ten, through a tie to another, would act against the target.
case-motives:
  - text: $Target meant to report $other's cough as plague. That means a year on the quarantine island, which few leave. $One has been hiding the cough for weeks.
    tags: warm
    entry: $Other's cough to the port doctor. $One may plead all day.
    told: It is only a tickle. But whenever it starts, $one sings to cover it, and swears that $target shall never get me to quarantine.
    paper:
      - text: Port Health Order
        form: notice
        lines:
          - Any cough reported by letter earns a year on Gannet Island. No visitors. Bring your own shroud.
          - "Pencilled below: $Other's name goes in at landfall. $One has begged twice, and the second time was not begging."
    spare: A pillow, sewn into a muffler for coughing into, is marked with $one's name and kept in $other's berth.
  - text: $Target had sold $other's name to the navy, whose press boat will meet the ship. $One promised $other's mother to bring $other home.
    tags: warm
    entry: "$Other to the press boat. $One's offer refused: too small."
    told: The navy wants me for ten years, it seems. $One promised my mother to bring me home, and has never yet broken a promise.
    paper:
      - text: Impress Service, bounties
        form: ledger
        lines:
          - "To $target, for $other, on delivery: five guineas"
          - "Offered by $one to cancel: four guineas and a watch"
          - "Offered by $one as substitute: $one"
          - Both declined
    spare: $One has bored air holes in a sea chest, and been seen measuring $other by eye.
  - text: Years ago, starving, $one sold $other to a press gang. $Other escaped, and never learnt who did it. $Target had the receipt, and meant to hand it over.
    tags: warm
    entry: Show $other the receipt. $One has been loved long enough.
    told: $Target promised to show me who once sold me to the press gang. I told $one the good news, and $one was sick over the rail.
    paper:
      - text: To $target, by hand
        form: letter
        lines:
          - Yes, that is my mark on the receipt. I had not eaten for five days, and I hardly knew $other then.
          - I have one friend in the world. You shall not take that.
        signed: $one
    spare: $One has been asking round the ship whether a person can be forgiven anything, and disliking the answers.
  - text: $Target carried a contract binding $other to marry a rich brute, who will be waiting on the quay. $One has seen $other weep over it.
    tags: warm
    entry: Deliver $other to the altar. Keep $one away from the contract.
    told: I am to be married off the gangplank, to somebody who kicks horses. $One says not to pack, as there will be no wedding.
    paper:
      - text: Cane Hill
        form: letter
        lines:
          - The chapel is booked. Bring the contract and $other, in that order of importance.
          - Who is this $one, who writes that I shall be left standing there? I have had the dogs kept hungry.
        signed: Your obliged client
    spare: $Other's wedding clothes are stuffed in a scupper, tied up with $one's belt.
  - text: $Target had bought an old indenture of $other's, and meant to sell it to the salt pans, where people last three years. $One had tried everything to buy it.
    tags: warm
    entry: Salt pans will take $other. Tell $one the price has doubled.
    told: I signed something at fourteen, and $target got hold of it. Seven years raking salt. $One has sold everything but teeth, trying to buy me back.
    paper:
      - text: Indenture of $other
        form: ledger
        lines:
          - "Bought for: two pounds"
          - "Salt company will give: thirty"
          - "Raised by $one so far: nineteen"
          - "Teeth, offered by $one: not wanted"
          - Sale to close on the quay
    spare: Half the ship owns something of $one's, bought cheap. The money is in a sock labelled with $other's name.
  - text: For years $one has written the fond letters that $other believes come from a father. $Target had matched the writing, and meant to tell $other tomorrow.
    tags: warm
    entry: Tomorrow, tell $other who Papa is. $One has been warned.
    told: Father's letters are all that keep me going. $Target asked to borrow one, and laughed, and since then $one has hardly spoken.
    paper:
      - text: Loose leaf, in $target's writing
        form: diary
        lines:
          - Papa cannot spell "affectionate". Nor can $one.
          - Years of letters! The real father has never sent a line.
          - Said that I should tell $other. $One said that it would break that heart, and snapped my pen.
    spare: In $one's kit is next month's letter to $other, half written. It begins, "My dear child".
  - text: $Other is going blind, and $one has covered for it all voyage. $Target meant to prove it tomorrow, and have $other landed at the paupers' hospital.
    tags: warm
    entry: Test $other's eyes tomorrow, with $one out of whispering distance.
    told: My eyes are nearly gone. $One counts the steps for me, and reads me everything. $Target had noticed, and talked of a place for such people.
    paper:
      - text: Observations, by $target
        form: diary
        lines:
          - Monday. $Other wished the mainmast good morning.
          - Tuesday. Held up three fingers. $One coughed three times.
          - Wednesday. Wrote to the paupers' hospital for a bed.
          - Thursday. Told $one. Have never been so looked at.
    spare: Knotted twine runs at hand height along all $other's daily routes. The ball is in $one's pocket.
  - text: $Target meant to swear that $other started last month's fire in the hold, a hanging matter. $One knows that $other did not, and has found nobody who will listen.
    tags: warm
    entry: Swear to the fire on landing. Ignore $one's petition.
    told: I never started that fire in the hold, but $target needed somebody to have. $One says that I shall not hang while $one has hands.
    paper:
      - text: A Petition
        form: notice
        lines:
          - We, the undersigned, beg $target not to swear that $other fired the hold. It is false, and it is the gallows.
          - If asking fails, we shall think of something else.
        signed: $one (no other names)
    spare: $One has tried to buy $other an alibi for last month's fire from five people, at rising prices.
  - text: $Target was carrying $other's drunken challenge to the best shot in port, and insisted on delivering it. $One has watched $other practise.
    tags: warm
    entry: Deliver $other's challenge. $One calls it murder. Book a good seat.
    told: I wrote a challenge when drunk, and $target would not give it back. The other party has won eleven duels. $One tells me not to bother practising.
    paper:
      - text: Pistol practice, $other, scored by $one
        form: ledger
        lines:
          - "Shots: forty"
          - "Hits on the bottle: none"
          - "Hits on the ship: thirty-one"
          - "Times I have asked $target to tear up the challenge: six"
          - "Times I shall ask again: none"
    spare: $One asked a deckhand whether a challenge still stands if it is never delivered, and tipped well for the answer.
  - text: $Target had sworn a complaint against $other's old dog, to have it shot on the quay. $Other has no other comfort but $one, who knows it.
    tags: warm
    entry: $Other's dog to be shot on landing. $One may stop glaring.
    told: My old dog has three teeth, and used one. $Target wanted him shot. $One held my hand, and said that he would live to bite again.
    paper:
      - text: Complaint of a Savage Animal
        form: notice
        lines:
          - The dog Admiral, property of $other, to be destroyed when $target presents this claim ashore.
          - "Injuries: one stocking."
          - "Also to be noted: $one, on being told, growled."
    spare: $One has been trying to dye $other's dog a different colour, and has brown wrists.
  - text: $Target had stolen $other's private verses, and meant to print them ashore as a joke. $One once talked $other down from the rail, and doubts managing it twice.
    tags: warm
    entry: $Other's verses to the printer. $One has no sense of humour.
    told: $Target took my poems, to be laughed at in print. I said that I could not live through it. $One said that I should not have to.
    paper:
      - text: Quill and Daughter, Printers
        form: letter
        lines:
          - We wept with laughter. Bring the rest, and we shall call it The Worst Poet Afloat, with $other's portrait.
          - One $one has offered to buy every copy, or else to burn down the shop.
        signed: E. Quill
    spare: $One sits up outside $other's berth every night, and has taken away the razor.
  - text: $Target meant to testify for $other at an inquiry in port. With that evidence $other wins, and $one is shown up as a perjurer.
    tags: bitter
    entry: Speak for $other at the inquiry. That finishes $one.
    told: $One swore lies about me to the Marine Court, and $target could prove it. I have been telling $one daily what perjurers get.
    paper:
      - text: Marine Court, Next Sitting
        form: notice
        lines:
          - $Other against $one.
          - "For $one: the oath of $one."
          - "For $other: $target, with documents."
          - Should the documents not appear, the case falls. Perjury carries seven years. No eating in the gallery.
    spare: $One has a law book, which falls open at "Witness, failure to attend".
  - text: $Target saw $one sawing at a rope that $other would trust, and kept the rope. $One had until morning to confess, or be charged.
    tags: bitter
    entry: $One confesses by morning, or I produce the cut rope.
    told: A handrope parted under me last week, and $one looked so disappointed. $Target took away the ends, and promised me news at breakfast.
    paper:
      - text: To $one
        form: letter
        lines:
          - Ropes do not wear through in a straight line. I watched you at it, and $other might have drowned.
          - Confess by morning, or I lay the piece before a magistrate. Your saw wants sharpening.
        signed: $target
    spare: $One's knife has rope fibres in the hinge, and $one has been asking where $target keeps things.
  - text: $One hid stolen spoons in $other's bedding, to get $other transported. $Target saw it, and meant to say so at tomorrow's search.
    tags: bitter
    entry: "Tomorrow's search: let $one find the spoons, then speak."
    told: I found six spoons in my bedding, and $one is loudly demanding a search. $Target told me to leave them there and enjoy myself.
    paper:
      - text: Noted by $target
        form: diary
        lines:
          - Spoons missed on Sunday.
          - Monday, saw $one tuck them into $other's blanket, tenderly.
          - Have written it out for the magistrate.
          - Could not resist dropping $one a hint. Perhaps should have.
    spare: A seventh spoon has slipped into the lining of $one's bag. It matches six in $other's bedding.
  - text: $Target carried a nomination making $other harbour master of $one's home port. $Other has promised to ruin $one's whole family, by the regulations.
    tags: bitter
    entry: Hand in $other's nomination. $One's people must learn to farm.
    told: $Target was to make me harbour master. $One's family keep three boats there. I merely mentioned that I should be inspecting them very thoroughly, for ever.
    paper:
      - text: First week in office, by $other
        form: ledger
        lines:
          - "Monday: thank $target for the nomination"
          - "Tuesday: condemn $one's father's boat"
          - "Wednesday: $one's aunt's boat"
          - "Thursday: the jetty"
          - "Friday: rest"
    spare: $One has a letter from home. It says only, "If $other gets the harbour, we starve. Do something."
  - text: $One once swam a line to a sinking ship. $Target meant to certify that $other did it, which brings a medal and a pension for life.
    tags: bitter
    entry: Certify $other for the medal. $One was merely wet.
    told: Who can say who swam where, in all that spray? $Target was putting my name down for the pension. $One has taken it very badly.
    paper:
      - text: Society for Saving Life at Sea
        form: notice
        lines:
          - A gold medal and forty pounds a year go to $other, once $target's certificate is received.
          - Failing that, to the other claimant, $one, who is asked to stop showing us the scars.
    spare: $One has a rope scar right round the waist, and lately asked what becomes of a medal if nobody signs.
  - text: $Target held the mortgage on the house where $one was born, and meant to sell it to $other on landing. $Other wants it for pigs.
    tags: bitter
    entry: Sign the house over to $other. $One's mother out by Friday.
    told: I had agreed with $target for a small property. It happens that $one was born in it. I thought pigs, in the parlour.
    paper:
      - text: Sale of Tide Cottage, $target to $other
        form: ledger
        lines:
          - "House and garden: sixty pounds"
          - "Pear tree planted by $one: firewood"
          - "$One's mother: to be removed"
          - "Troughs, six: buyer to supply"
          - Void unless sealed on landing
    spare: $One carries an old door key, and told a deckhand that $other would get it only over somebody's body.
  - text: $One has written unsigned slanders about $other to every port on the coast. $Target had collected them, matched the writing, and meant to give $other's lawyer the bundle.
    tags: bitter
    entry: "\"A Well-Wisher\" is $one. Bundle to $other's lawyer."
    told: Somebody has blackened my name in nine ports. $Target promised me the writer on landing, with proofs. $One overheard, and dropped a plate.
    paper:
      - text: $Target's comparisons
        form: diary
        lines:
          - Nine letters against $other, all from "A Well-Wisher".
          - All have a k like a broken chair.
          - So has $one's laundry list.
          - The damages should take everything. Asked $one to write "kipper". $One understood.
    spare: $One's blotter, held to a mirror, reads "Well-Wisher" and "$other" many times over.
  - text: $Target held labour bonds on both $one and $other, and meant to post the pair to a rock lighthouse for seven years. It has one room.
    tags: bitter
    entry: $One and $other to the lighthouse. It may teach them manners.
    told: Seven years on a rock with $one! $Target thought it funny. I only wept, but $one said that there were quicker ways out of a bond.
    paper:
      - text: Appointments to the Widow Rock Light
        form: notice
        lines:
          - "Keepers: $one and $other, on bonds to be lodged by $target."
          - "Term: seven years. Rooms: one. Relief boat: weather permitting."
          - The last two keepers also disliked each other. The survivor is doing well.
    spare: $One has worked out seven years in hours, on a bulkhead, and stabbed the total.
  - text: "$Target had an old court order, and meant to enforce it: $one must kneel to $other on the quay and apologise, or go to prison. $One will do neither."
    tags: bitter
    entry: $One to kneel on the quay. Hire a band.
    told: $One is to beg my pardon in public, kneeling. $Target had the court order. I have invited eighty people, and $one says that they will be disappointed.
    paper:
      - text: To $target
        form: letter
        lines:
          - I return your form of apology. I am not "a worm", and $other is not "my moral better".
          - You say that it is my knees or prison. I say that you have not thought of everything.
        signed: $one
    spare: A printed apology to $other is pinned to a beam by $one's berth. It has been used for knife practice.
  - text: $One stole the letter telling $other of a legacy, which lapses next week. $Target had a copy, and meant to deliver it and name the thief.
    tags: bitter
    entry: Give $other the lawyers' copy. Charge $one with robbing the mail.
    told: $Target said that I had money coming, and should ask $one why I never heard. I did ask. I have never seen a face so white.
    paper:
      - text: Marl and Tench, Solicitors
        form: letter
        lines:
          - Dear $target, we enclose a copy for $other, who loses nine hundred pounds unless it is claimed this month.
          - Our first was signed for by one $one. Robbing the mail carries fourteen years. Kindly bring the receipt.
    spare: A lawyer's envelope addressed to $other is keeping the draught out of $one's berth.
  - text: $Target, as trustee, meant to make $other guardian of $one's small niece. $Other wants the child only because $one does.
    tags: bitter
    entry: The child goes to $other. $One may write at Christmas.
    told: $Target was signing $one's little niece over to me. I don't care for children, but I did care for the look on $one's face.
    paper:
      - text: $One's days to port
        form: diary
        lines:
          - Five. Carved Tilly a whale.
          - Four. $Target means to sign her over to $other, who called her Milly.
          - Three. Begged. $Other has chosen a school with no holidays.
          - Two. It must not be signed.
    spare: $One has bought two onward passages under a false name. One is at the child's rate.
  - text: $Target had watched hush money pass between $one and $other, and meant to tell the port magistrate, who gaols the payer and the paid alike.
    tags: blackmail
    entry: Report the Sunday payments. $One can explain them in court.
    told: $One and I have an arrangement, about a secret. It is not friendly, but it works. $Target had been writing down the dates, for a magistrate.
    paper:
      - text: Seen by $target, behind the water butt
        form: ledger
        lines:
          - "3rd: $one and $other, a purse"
          - "10th: the same, no pleasantries"
          - "17th: the same, coins bitten"
          - "24th: $one saw me counting"
          - "For the magistrate: two years each"
    spare: $One has been asking how long one gets for blackmail, and whether it matters which end one was on.
  - text: $Target had learnt the secret that lies between $one and $other, and demanded payment from both, starting tomorrow. $One cannot find the money.
    tags: blackmail
    entry: First instalment from $one tomorrow, or the whole ship hears.
    told: It was a decent little blackmail, just $one and me. Then $target wanted paying by both of us. $One said that it would not stretch to three.
    paper:
      - text: To $one
        form: letter
        lines:
          - I know what you and $other know. I do not ask which of you is bleeding the other; in future I shall do both.
          - Ten guineas each, tomorrow and monthly. I think that you will find me punctual.
        signed: $target
    spare: $One has added up every coin and button owned, and written underneath, "Not enough for $target."
  - text: $Target meant to end the blackmail between $one and $other by reading out the whole business at tomorrow's prayers, and expected thanks. It would ruin both.
    tags: blackmail
    entry: Free $one from sin tomorrow, aloud. Gratitude will come later.
    told: Money passes between $one and me, to keep something quiet. $Target meant to heal us by telling everybody. $One asked to be left unhealed, quite forcefully.
    paper:
      - text: Prayers Tomorrow, on Deck
        form: notice
        lines:
          - $Target will speak on "The Price of Silence", with two living examples, sums and dates.
          - $One and $other are asked to sit at the front.
          - Whoever keeps tearing this down is only proving my point.
    spare: Four torn copies of a notice about tomorrow's prayers are stuffed into $one's mattress.
  - text: $Target's memoirs go to the printer on landing. Chapter nine is the blackmail between $one and $other, with the names barely changed.
    tags: blackmail
    entry: Chapter nine stays in, whatever $one threatens.
    told: There is a secret that $one and I settle in cash. $Target put it in a book. $One read that chapter, and went very quiet.
    paper:
      - text: $Target's Memoirs, contents
        form: ledger
        lines:
          - 7. I Am Proved Right
          - 8. I Am Proved Right Again
          - 9. The Blackmail of Two Shipmates
          - "Note: $one objects. Change one letter of the name"
          - Only copy; to the printer on landing
    spare: A page headed "Chapter Nine" is in $one's kit, crushed hard. It names $other too.
  - text: $Target had got hold of the proofs behind the blackmail between $one and $other, and meant to auction them ashore. Whoever bought them would own both.
    tags: blackmail
    entry: Auction the packet. $One cannot afford the reserve.
    told: Certain papers keep $one and me on paying terms. $Target got them, and meant to sell to strangers. $One prefers an enemy that one knows.
    paper:
      - text: For Sale on Arrival
        form: notice
        lines:
          - Lot 1. A sealed packet concerning $one and $other. Has yielded a steady income, and could be squeezed much harder.
          - Apply to $target. No bids from $one, who has tried to handle the goods.
    spare: $One has made up a dummy packet, sealed and tied, and asked where $target keeps the real one.
  - text: One smuggled parcel would have cleared the debt between $one and $other, and let both start again. $Target had found it, and meant to tell the customs.
    tags: debt
    entry: Tell the customs about $one's cheese.
    told: There is a debt between $one and me that has poisoned both our lives. One parcel was to settle it. Then $target began sniffing round the cheese.
    paper:
      - text: To the Collector of Customs
        form: letter
        lines:
          - On boarding, ask $one for a slice of the large cheese. Your knife will meet emeralds.
          - They are to settle a debt with $other. I claim the informer's third, and have told $one so.
        signed: $target
    spare: $One owns a large cheese, has never eaten any, and moved it twice after $target admired it.
  - text: $One forged $target's name as guarantor of the debt between $one and $other. $Target had seen the note, and meant to swear to the forgery ashore.
    tags: debt
    entry: That is not my signature. $One can tell the judge whose.
    told: $One and I have a debt between us, and $one got $target to guarantee it. Or so I thought, until I thanked $target.
    paper:
      - text: Loose leaf, in $target's writing
        form: diary
        lines:
          - Thanked by $other for guaranteeing a debt. Was gracious, and puzzled.
          - Saw the note. My name, better written than I write it.
          - $One's work. Forgers hang.
          - Kept the note. $One wants it back very much.
    spare: The flyleaf of $one's almanac has $target's signature on it thirty times, improving.
  - text: $Target had proof that the money lent between $one and $other came out of an orphans' fund. The law would take both, and $one has been in prison before.
    tags: debt
    entry: Orphans' money traced to $one and $other. Warrants on landing.
    told: Neither $one nor I asked where that loan first came from. $Target did. Orphans! $One has been in prison once, and swears never again.
    paper:
      - text: Seamen's Orphans' Fund, audited by $target
        form: ledger
        lines:
          - "Should hold: three hundred pounds"
          - "Holds: a button"
          - "Traced to: a private debt, $one and $other"
          - "To be arrested: both"
          - Told $one, who asked who else had seen this
    spare: $One crosses the deck to avoid the orphans' collecting box, and mutters at night about $target's sums.
  - text: $One staked everything on a wager about the ship's arrival, to be done with the debt between $one and $other. $Target could prove it rigged, and meant to.
    tags: debt
    entry: Expose $one's wager before the stakes are paid.
    told: $One and I are both sick of our debt. The sweepstake on landfall was to wipe it out, until $target asked who had written the tickets.
    paper:
      - text: Landfall Sweepstake
        form: notice
        lines:
          - I hold proof that every likely day was drawn by $one, under six names. The winnings were meant to end a debt with $other.
          - Nothing is to be paid until I have addressed the losers.
        signed: $target
    spare: Six sweepstake tickets in six names are hidden in $one's soap tin, with a note of the debt.
  - text: $Target had found a law by which an unstamped debt forfeits the goods of both parties to the informer. The debt between $one and $other has no stamp.
    tags: debt
    entry: No stamp! Claim all that $one owns, on landing.
    told: $One and I never had our debt stamped. It was a penny. $Target meant to take all we both have for it, and $one has people to feed.
    paper:
      - text: Stamp Office
        form: letter
        lines:
          - Dear $target, you are correct, though nobody has had the heart before. Present the unstamped note, and the goods of $one and $other are yours.
          - Yes, including beds. We have had a wild letter from $one.
        signed: The Clerk
    spare: $One has been offering a guinea for a penny stamp dated last year, and asking where $target keeps papers.
  - text: $Target knew about $one and $other, and had written to the family on whom $one's whole living depends. The letter was to go ashore with the pilot.
    tags: affair
    entry: Letter about $one and $other to go by the pilot.
    told: $One and I are more than acquainted. $Target wrote it all down for $one's family, who hold the purse. $One asked me when the pilot comes.
    paper:
      - text: Draft, to the family of $one
        form: letter
        lines:
          - It pains me to report what I saw of $one and $other, through a knothole, over five weeks.
          - You will wish to stop the allowance and alter the will. I have told $one to expect it.
    spare: $One has plugged a knothole with a twist of paper. It is part of a love note from $other.
  - text: $Target meant to part the lovers by shipping $other to a whaling station for five years, straight from the quay. $One was not to be told, and found out.
    tags: affair
    entry: $Other goes south on landing. $One has found out; no matter.
    told: I love $one, and $target was sending me to the ice for it. Five years. I said goodbye, and $one refused to say it back.
    paper:
      - text: Outfit for $other, charged to $target
        form: ledger
        lines:
          - Passage to Desolation Sound, one way
          - Mittens, five years' supply
          - "Letters from $one: to be stopped"
          - "Lock of $one's hair: confiscated"
          - "Cabin door, kicked in by $one: four shillings"
    spare: On the ship's chart, $one has scratched out a whaling station with a pin.
  - text: $Target had found that $one is promised to somebody in each of three ports, and meant to show $other the list. This time, $one is in earnest.
    tags: affair
    entry: Show $other the list. $One says this time is different.
    told: $One loves me, and has never loved before. $Target had some list that I was to see tomorrow. $One says that it is only laundry.
    paper:
      - text: Engagements of $one, compiled by $target
        form: ledger
        lines:
          - "Port Amity: a baker, still waiting"
          - "Saint Orrin: a harpist, has bought furniture"
          - "Cape Mercy: twins"
          - "Aboard: $other, to be shown this tomorrow"
          - $One wept, then stopped rather suddenly
    spare: $One has written three letters breaking off engagements, and a fourth to $target that says only "Don't."
  - text: $Target had the love letters of $one and $other, and meant to perform them at the last night's concert, doing both voices. $One would sooner drown.
    tags: affair
    entry: Rehearse $one's letters for the concert. Work on the sighs.
    told: $One writes me beautiful letters, and $target stole them to read out. Nobody was to know about us. Nobody was ever to know about "Little Dumpling".
    paper:
      - text: Last Night Concert
        form: notice
        lines:
          - 1. Hornpipe.
          - 2. The same, faster.
          - 3. "Two Hearts Below Hatches", real letters, read by $target. The authors will be named at the end.
          - $One's request to cancel item 3 is refused, as are the threats.
    spare: $One keeps a ribbon that once tied a bundle of letters, and has tried three times to get the concert cancelled.
  - text: $Target was using the affair to make a servant of $other, and meant to keep $other on ashore, for good. $One has watched it for three weeks.
    tags: affair
    entry: $Other stays on with me ashore. $One dare not object.
    told: $Target found out about $one and me, and I have been fetching and carrying ever since. It was to be for life. $One saw my hands yesterday.
    paper:
      - text: $One's notebook
        form: diary
        lines:
          - Monday. My darling $other scrubbed $target's floor, to keep our secret.
          - Wednesday. Cut $target's toenails.
          - Friday. It is to go on ashore. For ever, $target says.
          - Saturday. No.
    spare: $One has been doing $target's laundry in secret, to spare $other, and has wrung one shirt in half.
  - text: $Target could prove that $one and $other are kin, and of a family with a price on every head. The reward is paid at the port.
    tags: kinship
    entry: Same ears, $one and $other. Two rewards.
    told: $One and I are family, and where we are bound, ours is a name that they hang. $Target kept looking from my ears to $one's.
    paper:
      - text: By Order of the Governor
        form: notice
        lines:
          - Two hundred crowns for any of the outlawed blood of Varga, known by the ears.
          - "Pencilled below: $One and $other. Four hundred! $One caught me sketching, and knows why."
        signed: $target
    spare: $One has tried to flatten both ears with glue, and has pressed the pot on $other.
  - text: $Target could prove that $one and $other are kin, and meant to tell the executors. That halves a legacy which $one has already spent.
    tags: kinship
    entry: Tell the executors about $other. $One must find half.
    told: $One and I are related, though we keep it quiet. $Target said that it was worth money to me, and that $one would know how much.
    paper:
      - text: Great-aunt's legacy, reckoned by $one
        form: ledger
        lines:
          - "Received, as only heir: two thousand"
          - "Horses: nine hundred"
          - "Slower horses: eleven hundred"
          - "Due to $other if $target shows the family tree: one thousand"
          - "In hand: fourpence"
    spare: $One has a page cut from a parish register. $Other's name is on it, and "$Target has a copy".
  - text: $One and $other, who are kin, live partly on the pension of a great-aunt who would now be a hundred and nineteen. $Target meant to call on her.
    tags: kinship
    entry: Visit $one's great-aunt on landing. Take a constable.
    told: $One and I share a great-aunt, and her pension. She has not been receiving visitors for some years. $Target insisted on calling, and $one signs the receipts.
    paper:
      - text: Naval Pensions Office
        form: letter
        lines:
          - Dear $target, we too are struck by the lady's age. Her receipts are witnessed by two relations, $one and $other. Do call, and report.
          - $One writes that she is asleep, and that you had better not.
    spare: $One's trunk holds a grey wig, a shawl, and a speech beginning, "Speak up, $target, I am very old."
  - text: $Target held a deed to the headland where the family of $one and $other lie buried, and meant to sell it for ballast. $One swore to be buried there too.
    tags: kinship
    entry: Sell the headland, graves and all. $One is being sentimental.
    told: $One and I are of one family, and six generations of it lie on Kettle Head. $Target was selling the hill. $One took an oath about it.
    paper:
      - text: $One's prayer book, back page
        form: diary
        lines:
          - Told $other, being family.
          - $Target sells Kettle Head on landing. Graves at ninepence a ton.
          - Grandmother is to go to sea as ballast.
          - She hated the sea. I have promised her.
    spare: $One keeps a jar of earth labelled "Kettle Head", and was seen swearing on it with $other.
  - text: $Target witnessed the old crime of $one and $other, and had been trying all voyage to place their faces. Yesterday it came, and a statement was written.
    tags: old-crime
    entry: Placed $one at last! And the other one. Magistrate first thing.
    told: $One and I did something once, and somebody saw. All voyage $target kept asking where we had met. Yesterday the asking stopped, and $one noticed.
    paper:
      - text: Loose leaf, in $target's writing
        form: diary
        lines:
          - Where have I seen $one? The races?
          - Not the races. It was dark, and $other was there.
          - Somebody was shouting for help.
          - Oh. Have written to the magistrate. Fear that I said "Oh" aloud.
    spare: $One has tried three ways of parting the hair this voyage, and told $other, "It is no good. $Target remembers."
  - text: In the last storm $other wrote a confession, naming $one, and gave it to $target. The weather cleared. $Target meant to hand it in ashore.
    tags: old-crime
    entry: $Other's confession goes to the judge. $One has asked five times.
    told: I thought that we were sinking, so I confessed to what $one and I once did, in writing. Then the sun came out. $Target kept it.
    paper:
      - text: In the storm, to $target
        form: letter
        lines:
          - As we shall all be drowned by morning, I wish to say that we did it, and that it was $one's idea.
          - "Added in drier ink: Please return this. $One is very upset."
        signed: $other
    spare: $One has fished through $target's skylight with a hook and line, and so far caught only a sock.
  - text: $Target had bought an old journal which names $one and $other in their crime, and was reading it aloud nightly. Tomorrow's instalment reaches the page.
    tags: old-crime
    entry: Tomorrow, the journal's last part. $One keeps asking to borrow it.
    told: That journal that $target reads out is about something $one and I did. The names come next. $One has been counting the pages.
    paper:
      - text: Evening Readings
        form: notice
        lines:
          - Tomorrow $target concludes A True Journal of a Wicked Deed, in which the two villains are NAMED. It then goes to the police.
          - Will $one kindly stop coughing, spilling things on the book, and crying "Whale!"
    spare: $One has a slip of paper, passed to $other at the readings. It says, "Four pages left."
  - text: $Target carried a pardon for whichever of $one and $other would first testify about their old crime. $Other was to sign tomorrow, and $one would hang.
    tags: old-crime
    entry: One pardon, two rogues. $Other signs tomorrow; $one swings.
    told: $Target had one pardon, for an old business of mine and $one's. I only said that I would sleep on it. $One knows how I sleep.
    paper:
      - text: $Target's progress
        form: diary
        lines:
          - Showed both the pardon. Explained that it has room for one name.
          - $Other asked whether the pen was a good one.
          - Signing tomorrow.
          - $One asked what happens if the pardon never reaches port. Nothing, I said, foolishly.
    spare: $One has thrown every pen that could be borrowed over the side, starting with $other's.
