# The ship: traits of the suspects, with the evidence for and against each value.
traits:
  - text: Forenoon
    ask: See the duty list; in yesterday morning's calm, even passengers worked.
    values:
      - text: towing
        is: was towing yesterday morning
        is-not: was not towing yesterday morning
        has:
          - $holder heard the culprit whisper to $victim at $scene, "I pulled an oar all morning, towing you along, and this is my thanks."
          - $victim told $holder at supper, "I've one person to see tonight, who was out towing all morning and should be too stiff to make trouble."
        lacks:
          - $holder heard $victim at $scene last night, telling the culprit how a shark bumped the towing boat. Nobody who rowed that morning would have asked, "What shark?"
          - $victim told $holder, "I looked for tonight's company among the rowers this morning, for the pleasure of seeing that one sweat. No such luck."
      - text: scrubbing
        is: was scrubbing decks yesterday morning
        is-not: was not scrubbing decks yesterday morning
        has:
          - $holder found $victim's cap at $scene, knelt on by the culprit and gritty with red sand. That sand was issued once, to yesterday morning's deck scrubbers.
          - $holder heard $victim at $scene last night, saying, "I liked you better this morning, on your knees with a scrubbing stone."
        lacks:
          - Yesterday morning's scrubbers all have lime on their knees, which will not brush off. $holder saw where the culprit knelt on $victim's black neckcloth at $scene. No lime.
          - $victim told $holder, "Tonight I meet somebody who escaped this morning's scrubbing, and then walked across the wet part."
      - text: fishing
        is: was fishing yesterday morning
        is-not: was not fishing yesterday morning
        has:
          - $victim shared a fried bonito with $holder at supper. "The one I'm meeting tonight hooked it this morning, and hopes it will soften me."
          - $holder found a baited hook at $scene, caught in $victim's torn sleeve. Only yesterday morning's fishers were issued hooks, and $victim was not one.
        lacks:
          - $holder heard the culprit ask $victim at $scene whether the morning's fishing party had caught anything. Anyone who was in it would know.
          - $victim told $holder, "The morning's fishers all stink of bait. I'm thankful that the one I must see tonight was not among them."
  - text: Tattoo
    ask: Watch the forearms at the wash pump; nobody has more than one.
    values:
      - text: swallow
        is: has a swallow tattoo
        is-not: does not have a swallow tattoo
        has:
          - $holder saw an arm reach into the lamplight at $scene last night, and take $victim by the collar. There was a blue swallow on it.
          - $holder heard $victim at $scene last night, saying, "They say that swallow on your arm always finds its way home. I wouldn't count on it."
        lacks:
          - $holder heard $victim tell the culprit at $scene, "You should get a swallow tattooed. It's meant to be lucky, and you'll need some."
          - $victim told $holder, "Half this ship has a swallow on its arm. The one I'm seeing tonight hasn't, and thinks that shows character."
      - text: anchor
        is: has an anchor tattoo
        is-not: does not have an anchor tattoo
        has:
          - $victim kept a diary, with doodles in place of names. $holder shows you last night's one appointment, at $scene. It is a forearm with an anchor.
          - $holder heard $victim at $scene last night, saying, "An anchor on your arm, and you never held fast to anything in your life."
        lacks:
          - $holder heard the culprit whisper to $victim at $scene, "I'd never have an anchor pricked on me. They go to the bottom."
          - $victim told $holder, "I bet tonight's company a shilling that there was an anchor under that sleeve. I must remember to bring the shilling."
      - text: no tattoo
        is: has no tattoo
        is-not: has a tattoo
        has:
          - $holder saw two sleeves rolled up in the lamplight at $scene, just as $victim began backing away. Both forearms were quite unmarked.
          - $victim told $holder, "The one I'm meeting tonight fainted at the tattooist's door, and hasn't a mark to this day. I'm not worried."
        lacks:
          - $holder glimpsed the arm that gripped $victim at $scene. It was tattooed, but moved too fast for the picture to be made out.
          - $holder heard $victim at $scene last night, saying, "Change your name if you like. That tattoo will go with you."
  - text: Tobacco
    ask: Offer some; every suspect takes it, each in one way only.
    values:
      - text: pipe
        is: smokes a pipe
        is-not: does not smoke a pipe
        has:
          - $holder saw a red spark at $scene last night, level with $victim's face, brightening whenever $victim spoke. It was a pipe, and $victim never smoked.
          - $holder found a bitten-off pipe stem at $scene, lying on $victim's dropped neckerchief. $victim took no tobacco of any kind.
        lacks:
          - $holder heard $victim ask the culprit for a light, at $scene. The whisper came back, "Why would I carry a tinderbox? I don't smoke."
          - $victim told $holder, "I can't breathe near a pipe smoker. It's the one fault that tonight's company hasn't got."
      - text: quid
        is: chews tobacco
        is-not: does not chew tobacco
        has:
          - $holder found $victim's pocket book at $scene, with a jet of brown juice across the open page. Whoever did it chews, and has good aim.
          - $holder heard $victim at $scene last night, saying, "Take that quid out of your cheek if you're going to threaten me."
        lacks:
          - $holder heard the culprit whisper to $victim at $scene, "Mind, somebody has spat there. Chewing is a filthy habit, and I never took it up."
          - $holder found where the culprit spat on $victim's glove at $scene. It has dried without a stain, as no chewer's would.
      - text: snuff
        is: takes snuff
        is-not: does not take snuff
        has:
          - $holder heard a little lid snap at $scene last night, then two sniffs and a sneeze. "Bless you," said $victim, "though I don't know why."
          - $holder found brown dust at $scene, in the creases where a fist had gripped $victim's scarf. One sniff proved it snuff, which $victim never took.
        lacks:
          - $victim told $holder, "I tried to buy off tonight's company with a jar of best snuff. Doesn't take it. Now we shall have to talk."
          - $holder heard $victim lend the culprit a handkerchief at $scene, and a long blow. $holder found it later. A snuff taker would have left it brown.
  - text: Knot
    ask: Ask them to tie up a parcel; habit always wins.
    values:
      - text: bowline
        is: ties everything with a bowline
        is-not: never ties a bowline
        has:
          - $holder found a lamp hung at $scene for last night's meeting, on a neat bowline. $victim went there empty-handed, so the culprit hung it.
          - $holder heard $victim at $scene last night, saying, "Put that string down. You've tied nine bowlines since we started talking."
        lacks:
          - $victim told $holder, "The one I'm meeting tonight can't manage a bowline. The rabbit goes round the tree and is never seen again."
          - $holder saw the cord round the packet that called $victim to $scene. The knot had been cut through, but it had no fixed loop, so was no bowline.
      - text: reef knot
        is: ties everything with a reef knot
        is-not: never ties a reef knot
        has:
          - $victim showed $holder a bandaged thumb, finished with a flat reef knot. "Tied by the one I'm meeting tonight. We were still being civil."
          - $holder found a cord at $scene, tied by the culprit to hush a rattle, with $victim's hair caught in it. It is a perfect reef knot.
        lacks:
          - $holder heard the culprit whisper to $victim at $scene, "I trusted a reef knot once, and lost a sea chest. I'll never tie one again, or trust you."
          - $holder has $victim's sash from $scene, which the culprit knotted and wrung while they talked. The knot is jammed past naming, but is plainly no reef.
      - text: granny knot
        is: ties everything with a granny knot
        is-not: never ties a granny knot
        has:
          - $holder heard $victim at $scene last night, saying, "All these weeks at sea, and you still do up your belongings with a granny."
          - $holder found the culprit's dropped kerchief at $scene, under $victim's. It is ship's issue, like everybody's, but tied in a lopsided granny knot.
        lacks:
          - $victim told $holder, "Whatever else, the one I'm meeting tonight ties a proper knot. I've never known one slip." A granny always does.
          - $holder heard the culprit whisper to $victim at $scene, "Your story is like a granny knot. I never tie them, because they don't hold."
  - text: Coat
    ask: Wait for the evening chill; nobody has room for two.
    values:
      - text: oilskin
        is: wears an oilskin
        is-not: does not wear an oilskin
        has:
          - $holder heard $victim arguing at $scene last night with somebody who crackled at every movement. Only an oilskin does that, and $victim wore plain canvas.
          - $holder found a torn tab of yellow oilskin at $scene, twisted into $victim's lost ring. $victim never owned any.
        lacks:
          - $holder saw the shape beside $victim at $scene pass right under a lamp. Its coat gave back no shine at all, as oilskin must.
          - $holder heard $victim at $scene last night, saying, "That coat of yours soaks up water like a sponge. You should have bought an oilskin."
      - text: pea jacket
        is: wears a pea jacket
        is-not: does not wear a pea jacket
        has:
          - $holder found a tuft of blue pea jacket wool at $scene, in the clasp of $victim's broken bracelet. $victim wore plain canvas.
          - $holder saw a double row of brass buttons catch the light at $scene last night, facing $victim. Only the pea jackets have them.
        lacks:
          - $holder saw the outline of the culprit, stooping towards $victim at $scene. The coat hung below the knee, and a pea jacket stops at the hip.
          - $victim told $holder, "I'll know tonight's company in the dark. I need only ignore everybody in a pea jacket."
      - text: sheepskin
        is: wears a sheepskin
        is-not: does not wear a sheepskin
        has:
          - $holder heard $victim at $scene last night, saying, "Stand downwind, will you? That sheepskin has been damp for weeks."
          - $holder found curls of greasy fleece at $scene, caught in $victim's snapped watch chain. There are no sheep aboard, only coats.
        lacks:
          - The culprit squeezed past a freshly tarred post to reach $victim at $scene. $holder shows you the long smear, without one curl of fleece in it.
          - $holder heard the culprit's teeth chattering at $scene, and $victim saying, "You'd be warm enough if you had a sheepskin."
  - text: Joined
    ask: The muster book shows where each person came aboard.
    values:
      - text: home port
        is: joined at the home port
        is-not: did not join at the home port
        has:
          - $holder heard $victim at $scene last night, saying, "I knew you were trouble the day we left home, when you followed me up the gangplank."
          - $holder found a launch-day medal at $scene, on top of $victim's spilt coins. Only those who sailed from home got one, and $victim's is still in its box.
        lacks:
          - $holder heard $victim tell the culprit at $scene, "This was a happy ship when we left home. Then we stopped, and you came aboard."
          - $holder heard the culprit ask $victim at $scene what had happened in the gale, the first night out. Nobody who sailed from home could forget.
      - text: islands
        is: joined at the islands
        is-not: did not join at the islands
        has:
          - $victim told $holder, "I've a meeting tonight with one of those we took on at the islands. We should have stuck to coconuts."
          - $holder found a quarantine tag at $scene, its string tangled round $victim's pencil. They were hung only on those who joined at the islands, as $victim did not.
        lacks:
          - $victim borrowed the list of those who joined at the islands, looking for last night's visitor, and told $holder that the name was not on it.
          - $holder heard the culprit whisper to $victim at $scene, "Don't class me with the lot who joined at the islands. I never set foot there."
      - text: Cape
        is: joined at the Cape
        is-not: did not join at the Cape
        has:
          - $holder heard the culprit whisper to $victim at $scene, "I wish I had stayed on the quay at the Cape, and waited for the next ship."
          - $holder has the scrap that summoned $victim to $scene. It is torn from a boarding permit, with the name gone but the Cape's stamp clear.
        lacks:
          - $holder heard $victim at $scene last night, saying, "I nearly had you put off when we called at the Cape. I'd had weeks of you already."
          - $victim told $holder, "Those who joined at the Cape still have fresh oranges. Just my luck that tonight's company isn't one of them."
  - text: Bed
    ask: Go below at night; berths were drawn by lot, whatever the rank.
    values:
      - text: hammock
        is: sleeps in a hammock
        is-not: does not sleep in a hammock
        has:
          - $holder heard the culprit whisper to $victim at $scene, "I left a bundle swinging in my hammock. Nobody knows I'm up."
          - $victim told $holder, "I arranged tonight's meeting by prodding the underside of a hammock. The owner was not pleased."
        lacks:
          - $holder heard the culprit complain to $victim at $scene of sliding about in bed at every roll. A hammock hangs level in any sea.
          - $victim told $holder, "The one I'm meeting tonight tried a hammock once, went straight out the other side, and has never been back."
      - text: bunk
        is: sleeps in a bunk
        is-not: does not sleep in a bunk
        has:
          - $holder heard $victim at $scene last night, saying, "You drew a bunk, with a curtain and a shelf, and still you think life unfair."
          - $victim told $holder, "I left word about tonight on the pillow of a certain bunk, and cracked my head on the one above."
        lacks:
          - $holder heard the culprit whisper to $victim at $scene, "Get me a bunk, at least. I haven't slept in one since I came aboard."
          - $victim told $holder, "The bunks have all got bugs. Tonight's company doesn't sleep in one, so I needn't stand well back."
      - text: straw mat
        is: sleeps on a straw mat
        is-not: does not sleep on a mat
        has:
          - $victim told $holder, "I trod on somebody asleep on a mat, and it was the very person I wanted. We're to meet tonight."
          - $holder found plaited straw at $scene, shed onto $victim's dropped comb. It comes from the sleeping mats, and $victim never had one.
        lacks:
          - $holder heard the culprit whisper to $victim at $scene, "I was slow climbing down from my bed without waking anybody." Nobody climbs down from a mat.
          - $victim told $holder, "The mats were all swamped on Sunday, but the one I'm meeting tonight slept high and dry, as usual."
