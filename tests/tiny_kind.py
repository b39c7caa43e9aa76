"""A whole kind in one file: a road with an inn at each stage. The manual's "Adding a kind" points here."""

from msgspec import field

from pegcrawl.engine.draw.shapes import Drawing, Label, line
from pegcrawl.engine.kind import Kind
from pegcrawl.engine.options import Listing, Option
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.text.text import BLANK, Text, join
from pegcrawl.engine.typeset.blocks import Band, Paragraph
from pegcrawl.engine.world.adventure import Adventure, Network, Provenance
from pegcrawl.engine.world.cast import enlist
from pegcrawl.engine.world.records import Record

LISTING = Listing(
    name="road",
    summary="A road with an inn at each stage.",
    kind="tiny_kind:RoadKind",
    options=(Option("inns", "number", "N", "How many inns.", limits=(2, 9), default=3),),
)


class Inn(Record, kw_only=True):
    id: int
    secret: Text = BLANK


class Stage(Record, kw_only=True):
    source: int
    target: int


class Road(Adventure, kw_only=True, tag="road"):
    facts: None = None
    network: Network[Inn, Stage] = field(name="graph")


def secrets(source):
    return [Band([Paragraph(inn.secret) for inn in source.adventure.network.nodes])]


class RoadKind(Kind):
    model = Road
    parts = {"secrets": secrets}

    def make(self, request):
        cast, numbers = [], range(1, request.options["inns"] + 1)
        robber = enlist(cast, "robber", "person", Stream(request.seed, "robber").pick(["Moll", "Dick"]))
        inns = [Inn(id=number, secret=join(robber.mention(), f" has a spy at inn {number}.")) for number in numbers]
        network = Network(nodes=inns, edges=[Stage(source=number - 1, target=number) for number in numbers[1:]])
        return Road(seed=request.seed, title="The north road", cast=cast, network=network, made=request.made)

    def players_view(self, adventure):
        network = Network(nodes=[Inn(id=inn.id) for inn in adventure.network.nodes], edges=adventure.network.edges)
        return Road(seed="", title=adventure.title, network=network, made=Provenance())

    def draw_map(self, view, level, style, for_gm):
        end = len(view.network.nodes) + 1
        labels = [Label((inn.id, 0.6), str(inn.id), 0.5, style["ink"]) for inn in view.network.nodes]
        return Drawing((0, 0, end, 2), shapes=[line([(0, 1), (end, 1)], style["ink"], 0.05), *labels])
