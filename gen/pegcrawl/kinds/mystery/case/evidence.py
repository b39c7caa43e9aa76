"""The leads to how it was done and why: scenes, documents and remarks, each of which points to another."""

import networkx as nx

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, join, separated
from pegcrawl.engine.toys.board import LINES
from pegcrawl.kinds.mystery.case.casebook import Casebook, spoken, who
from pegcrawl.kinds.mystery.case.parts import partner
from pegcrawl.kinds.mystery.case.solver import trail


def search_the_scene(book: Casebook, teller: int) -> None:
    """The scene points to the first witness, the victim's papers and the store; the store to the teller; and so on."""
    grounds, there = book.grounds, book.quietest_room(book.grounds.store)
    book.roller = book.roller.giving(**book.at(there=there))
    rows = {lead.get("at"): lead for lead in book.crime.rows_of("leads")}
    scene, store = book.scene_card(grounds.scene), book.scene_card(grounds.store)
    remark = book.card(
        "remark", who(teller), join(book.name(teller), ", asked about ", book.locations[grounds.store].name)
    )
    paper = book.document(there, rows["paper"])
    scene.lines += [book.say(rows["scene"]), separated(" ", [book.phrase("side-door"), book.phrase("opening")])]
    store.lines.append(book.say(rows["store"]))
    remark.lines.append(spoken(book.say(rows["teller"])))
    scene.points += [who(book.company.casting.opening), book.locations[grounds.papers].who, store.source]
    scene.points.append(book.locations[grounds.side].who)
    store.points.append(remark.source)
    remark.points.append(paper.source)
    for at, card in (("scene", scene), ("store", store), ("teller", remark), ("paper", paper)):
        book.lead("how", card, book.say(rows[at], "means"))
    book.lead("who", scene, book.phrase("means-side-door"))
    if "says" in book.crime.fields:
        is_target = "target" in book.crime.fields
        card = book.card("remark", "target" if is_target else "victim", book.roller.given["target"])
        card.lines.append(spoken(book.say(book.crime, "says")))
        card.points.append(book.locations[grounds.papers].who)


def find_motives(book: Casebook) -> None:
    """Every true suspect's has the same three leads, so that the culprit's is told by who and not by how much."""
    ground = book.roller.library["case-ground"].rows[-1]
    listing = book.card("document", book.locations[book.grounds.papers].who, book.roller.say(ground, "list"))
    listing.title, listing.form = book.company.briefly(listing.title, known=True), "diary"
    listing.spot = book.roller.say(book.grounds.rows[book.grounds.papers], "spot")
    listing.means = book.phrase("means-list")
    for person in book.parts.suspects:
        tie = book.parts.grievances[person]
        book.motives[person] = motive = book.roller.pick("case-motives", tagged=tie.kind)
        names, there = names_in_motive(book, person), book.quietest_room()
        listing.lines.append(book.say(motive, "entry", **names))
        listing.points += [each for each in (who(person), who(partner(tie, person))) if each not in listing.points]
        title = book.company.briefly(join(names["other"], ", asked about ", names["one"]), known=True)
        remark = book.card("remark", who(partner(tie, person)), title)
        remark.lines.append(
            spoken(book.say(motive, "told", **names), book.phrase("look-there", **book.at(there=there)))
        )
        paper = book.document(there, _paper_of(motive), **names)
        remark.points.append(paper.source)
        paper.points.append(who(person))
        remark.means = paper.means = book.phrase("means-motive", one=names["one"])
        if person == book.parts.culprit:
            for card, tag in ((listing, "why-list"), (remark, "why-told"), (paper, "why-paper")):
                book.lead("why", card, book.phrase(tag, **names))


def _paper_of(motive: Row) -> Row:
    return motive.rows_of("paper")[0]


def names_in_motive(book: Casebook, person: int) -> dict[str, Text]:
    return {"one": book.name(person), "other": book.name(partner(book.parts.grievances[person], person))}


def point_to_the_rest(book: Casebook) -> None:
    """Anyone whom no card leads to is mentioned by someone whom one does."""
    for person in LINES:
        reached = nx.descendants(trail(book.cards), "scene")
        if who(person) not in reached:
            statements = (card for card in book.cards if card.sort == "statement" and card.source in reached)
            card = min(statements, key=lambda each: (len(each.lines), len(each.points)))
            card.lines.append(spoken(book.phrase("ask-further", other=book.name(person))))
            card.points.append(who(person))
