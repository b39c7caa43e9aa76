# The ship: traits of the suspects, with the evidence for and against each value.
traits:
  - text: Forenoon
    ask: See the duty list; in yesterday morning's calm, even passengers worked.
    values:
      - text: towing
        is: was towing yesterday morning
        is-not: was not towing yesterday morning
        has:
          - $holder found a palm rag at $scene, on top of $victim's dropped cap. Such rags were issued only to yesterday morning's rowers, and $victim was not one.
          - $victim told $holder at supper, "I've one person to see tonight, who was out towing all morning and should be too stiff to make trouble."
        lacks:
          - Yesterday morning's rowers all have hands black from the tarred oars. $holder has $victim's pocket book from $scene, leafed through by the culprit, and the pages are clean.
          - $victim told $holder, "I looked for tonight's company among the rowers this morning, for the pleasure of seeing that one sweat. No such luck."
      - text: scrubbing
        is: was scrubbing decks yesterday morning
        is-not: was not scrubbing decks yesterday morning
        has:
          - $holder found $victim's cap at $scene, knelt on by the culprit and gritty with red sand. That sand was issued once, to yesterday morning's deck scrubbers.
          - $victim told $holder, "Tonight's company spent the morning scrubbing decks, and looked up at me once. I did not care for the look."
        lacks:
          - Yesterday morning's scrubbers all have lime on their knees, which will not brush off. $holder saw where the culprit knelt on $victim's black neckcloth at $scene. No lime.
          - $victim told $holder, "Tonight I meet somebody who escaped this morning's scrubbing, and then walked across the wet part."
      - text: fishing
        is: was fishing yesterday morning
        is-not: was not fishing yesterday morning
        has:
          - $victim told $holder at supper, "The one I'm meeting tonight was fishing all morning, and is good at waiting. No, I won't say who."
          - $holder found a baited hook at $scene, fallen on $victim's dropped scarf. Only yesterday morning's fishers were issued hooks, and $victim was not one.
        lacks:
          - $holder found the unsigned scrap that called $victim to $scene. The capitals say, "I wrote this while the fishing party was safely out of my way."
          - $victim told $holder, "The morning's fishers all stink of bait. I'm thankful that the one I must see tonight was not among them."
  - text: Tattoo
    ask: Watch the forearms at the wash pump; nobody has more than one.
    values:
      - text: swallow
        is: has a swallow tattoo
        is-not: does not have a swallow tattoo
        has:
          - Through a grating, $holder saw one forearm cross the lamplight at $scene, pointing at $victim. It bore a blue swallow. The sea drowned the voices.
          - $victim told $holder, "They say that a swallow on the arm always finds its way home. After tonight, I know of one that may not."
        lacks:
          - $victim told $holder, "A swallow tattoo is meant to be lucky. The one I'm meeting tonight hasn't got one, and will need it."
          - $victim told $holder, "Half this ship has a swallow on its arm. The one I'm seeing tonight hasn't, and thinks that shows character."
      - text: anchor
        is: has an anchor tattoo
        is-not: does not have an anchor tattoo
        has:
          - $victim kept a diary, with doodles in place of names. $holder shows you last night's one appointment, at $scene. It is a forearm with an anchor.
          - $victim told $holder, "Tonight I meet somebody with an anchor on one arm, who never held fast to anything. Don't ask me who."
        lacks:
          - $holder has an unsigned note, dropped by $victim at $scene. It says, "You have the wrong person. There is no anchor on me." $victim has added, "True. Irrelevant."
          - $victim told $holder, "I bet tonight's company a shilling that there was an anchor under that sleeve. I must remember to bring the shilling."
      - text: no tattoo
        is: has no tattoo
        is-not: has a tattoo
        has:
          - Through a scuttle, $holder saw two forearms in the lamplight at $scene, held out to $victim, and nothing more of their owner. Both were quite unmarked.
          - $victim told $holder, "The one I'm meeting tonight hasn't a single tattoo. Some people take care never to be described."
        lacks:
          - Through a gap in the planks, $holder glimpsed an arm gesturing at $victim at $scene. It was tattooed, but moved too fast to show the picture.
          - $victim told $holder, "Tonight's company can run as far as any ship sails. That tattoo will go along, and I can describe it."
  - text: Tobacco
    ask: Offer some; every suspect takes it, each in one way only.
    values:
      - text: pipe
        is: smokes a pipe
        is-not: does not smoke a pipe
        has:
          - From far along the ship, $holder saw one red spark in the dark at $scene, where $victim had gone. It was a pipe, and $victim never smoked.
          - $holder found a bitten-off pipe stem at $scene, lying on $victim's dropped neckerchief. $victim took no tobacco of any kind.
        lacks:
          - $victim borrowed a tinderbox from $holder. "It's no use asking the one I'm meeting tonight, who has never smoked a pipe."
          - $victim told $holder, "I can't breathe near a pipe smoker. It's the one fault that tonight's company hasn't got."
      - text: quid
        is: chews tobacco
        is-not: does not chew tobacco
        has:
          - $holder found $victim's pocket book at $scene, with a jet of brown juice across the open page. Whoever did it chews, and has good aim.
          - $holder found a chewed quid at $scene, still wet at dawn, stuck to $victim's dropped comb. $victim took no tobacco of any kind.
        lacks:
          - $victim told $holder, "At least I needn't watch where I tread tonight. The one I'm meeting thinks chewing tobacco a filthy habit."
          - $holder found where the culprit spat on $victim's glove at $scene. It has dried without a stain, as no chewer's would.
      - text: snuff
        is: takes snuff
        is-not: does not take snuff
        has:
          - $holder found the lid of a plain snuffbox at $scene, on top of $victim's dropped glove. $victim took no tobacco of any kind.
          - $holder found brown dust at $scene, between the pages of $victim's pocket book, which the culprit had searched. It is snuff, which $victim never took.
        lacks:
          - $victim told $holder, "I tried to buy off tonight's company with a jar of best snuff. Doesn't take it. Now we shall have to talk."
          - $holder found a ship's-issue handkerchief at $scene, well used by the culprit and dropped on $victim's cap. A snuff taker would have left it brown.
  - text: Knot
    ask: Ask them to tie up a parcel; habit always wins.
    values:
      - text: bowline
        is: ties everything with a bowline
        is-not: never ties a bowline
        has:
          - $holder found a lamp hung at $scene for last night's meeting, on a neat bowline. $victim went there empty-handed, so the culprit hung it.
          - $holder found a length of twine at $scene, lying across $victim's cap. While they talked, the culprit tied nine bowlines in it.
        lacks:
          - $victim told $holder, "The one I'm meeting tonight can't manage a bowline. The rabbit goes round the tree and is never seen again."
          - $holder saw the cord round the packet that called $victim to $scene. The knot had been cut through, but it had no fixed loop, so was no bowline.
      - text: reef knot
        is: ties everything with a reef knot
        is-not: never ties a reef knot
        has:
          - $victim showed $holder a packet, left unseen, that fixed last night's meeting. Its string was tied in a flat reef knot. "Always the same knot, that one."
          - $holder found a cord at $scene, tied by the culprit to hush a rattle, with $victim's hair caught in it. It is a perfect reef knot.
        lacks:
          - $victim told $holder, "The one I'm meeting tonight lost a sea chest to a reef knot, and has never tied one since. Nor forgiven anybody."
          - $holder has $victim's sash from $scene, which the culprit picked up and knotted. The knot is jammed past naming, but is plainly no reef.
      - text: granny knot
        is: ties everything with a granny knot
        is-not: never ties a granny knot
        has:
          - $victim told $holder, "Why should I fear tonight? All these weeks at sea, and the creature still ties everything with a granny."
          - $holder found the culprit's dropped kerchief at $scene, under $victim's. It is ship's issue, like everybody's, but tied in a lopsided granny knot.
        lacks:
          - $victim told $holder, "Whatever else, the one I'm meeting tonight ties a proper knot. I've never known one slip." A granny always does.
          - The culprit tied back a lamp at $scene, using $victim's neckcloth. $holder had to cut the knot, which had held all night. A granny would have slipped.
  - text: Coat
    ask: Wait for the evening chill; nobody has room for two.
    values:
      - text: oilskin
        is: wears an oilskin
        is-not: does not wear an oilskin
        has:
          - $holder, behind a bulkhead, heard somebody follow $victim towards $scene last night, saying nothing and crackling at every step. Only an oilskin does that.
          - $holder found a torn tab of yellow oilskin at $scene, on top of $victim's dropped glove. $victim never owned any.
        lacks:
          - From far along the ship, $holder saw a back pass under a lamp, following $victim towards $scene. The coat gave no shine, as oilskin must.
          - $holder shows you where the culprit's wet coat lay on $victim's pocket book at $scene, and soaked it through. An oilskin holds no water.
      - text: pea jacket
        is: wears a pea jacket
        is-not: does not wear a pea jacket
        has:
          - $holder found a tuft of blue pea jacket wool at $scene, in the clasp of $victim's pocket book. $victim owned nothing blue.
          - $holder found a brass button at $scene, on top of $victim's spilt coins. Only pea jackets have them, and every one aboard is short of a few.
        lacks:
          - Through a grating, $holder saw a coat's hem follow $victim towards $scene, too dim to name. It hung below the knee; a pea jacket stops at the hip.
          - $victim told $holder, "I'll know tonight's company in the dark. I need only ignore everybody in a pea jacket."
      - text: sheepskin
        is: wears a sheepskin
        is-not: does not wear a sheepskin
        has:
          - $victim told $holder, "I must remember to stand upwind tonight. The other party's sheepskin has been damp for weeks."
          - $holder found curls of greasy fleece at $scene, all over $victim's dropped scarf. There are no sheep aboard, only coats, and $victim had no such coat.
        lacks:
          - The culprit squeezed past a freshly tarred post to reach $victim at $scene. $holder shows you the long smear, without one curl of fleece in it.
          - $victim told $holder, "I shall keep tonight's company standing in the cold. Without a sheepskin, nobody argues for long."
  - text: Joined
    ask: The muster book shows where each person came aboard.
    values:
      - text: home port
        is: joined at the home port
        is-not: did not join at the home port
        has:
          - $victim told $holder, "The one I'm meeting tonight has been aboard since the home port, and knows every dark corner. I wish I did."
          - $holder found a sailing-day medal at $scene, on top of $victim's spilt coins. Only those who joined at the home port got one, and it is not $victim's.
        lacks:
          - $victim told $holder, "I looked for tonight's company among those who signed on at the home port. Not there. That one came aboard later."
          - $holder found an unsigned note to $victim at $scene. The capitals say, "This ship was long out from home before I joined, and I wish I never had."
      - text: islands
        is: joined at the islands
        is-not: did not join at the islands
        has:
          - $victim told $holder, "I've a meeting tonight with one of those we took on at the islands. We should have stuck to coconuts."
          - $holder found a quarantine tag at $scene, its string tangled round $victim's pencil. They were hung only on those who joined at the islands, as $victim did not.
        lacks:
          - $victim borrowed the list of those who joined at the islands, looking for last night's visitor, and told $holder that the name was not on it.
          - $holder has an unsigned note, dropped by $victim at $scene. It says, "Do not class me with the lot who joined at the islands."
      - text: Cape
        is: joined at the Cape
        is-not: did not join at the Cape
        has:
          - $holder found an unsigned note to $victim at $scene. The capitals say, "I should have stayed on the quay at the Cape, and waited for another ship."
          - $holder has the scrap that summoned $victim to $scene. It is torn from a boarding permit, with the name gone but the Cape's stamp clear.
        lacks:
          - $victim told $holder, "I thought tonight's company had joined at the Cape, but the muster book says not. I am checking everything twice."
          - $victim told $holder, "Those who joined at the Cape still have fresh oranges. Just my luck that tonight's company isn't one of them."
  - text: Bed
    ask: Go below at night; berths were drawn by lot, whatever the rank.
    values:
      - text: hammock
        is: sleeps in a hammock
        is-not: does not sleep in a hammock
        has:
          - $holder found an unsigned note to $victim at $scene. The capitals say, "I will leave a bundle in my hammock, so nobody will know I am up."
          - $victim told $holder, "I arranged tonight's meeting by prodding the underside of a hammock. The owner was not pleased."
        lacks:
          - $victim told $holder, "Tonight's company complains of sliding about in bed at every roll." A hammock hangs level in any sea.
          - $victim told $holder, "The one I'm meeting tonight tried a hammock once, went straight out the other side, and has never been back."
      - text: bunk
        is: sleeps in a bunk
        is-not: does not sleep in a bunk
        has:
          - $holder has the unsigned scrap that called $victim to $scene. It says, "I write this in my bunk, with the curtain drawn. Nobody else knows."
          - $victim told $holder, "I left word about tonight on the pillow of a certain bunk, and cracked my head on the one above."
        lacks:
          - $victim told $holder, "The one I'm meeting tonight didn't draw a bunk, and has not slept properly since. Tired people do stupid things."
          - $victim told $holder, "The bunks have all got bugs. Tonight's company doesn't sleep in one, so I needn't stand well back."
      - text: straw mat
        is: sleeps on a straw mat
        is-not: does not sleep on a mat
        has:
          - $victim told $holder, "I trod on somebody asleep on a mat, and it was the very person I wanted. We're to meet tonight."
          - $holder found plaited straw at $scene, shed onto $victim's dropped comb. It comes from the sleeping mats, and $victim never had one.
        lacks:
          - $holder has an unsigned note, dropped by $victim at $scene. It says, "Wait until I can climb down from my bed unheard." Nobody climbs down from a mat.
          - $victim told $holder, "The mats were all swamped on Sunday, but the one I'm meeting tonight slept high and dry, as usual."
