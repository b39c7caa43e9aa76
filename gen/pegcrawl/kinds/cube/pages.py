"""The page that shows each room's cube."""

from pegcrawl.engine.handouts.parts import CREDIT, Source
from pegcrawl.engine.maps.toys import draw_net
from pegcrawl.engine.typeset.blocks import Band, Block, Group, Heading, Paragraph, Picture, Run, room_link
from pegcrawl.kinds.cube.model import CubeDungeon


def cubes_part(source: Source[CubeDungeon]) -> list[Band]:
    if source.for_players:
        return []
    nets: list[Block] = []
    for room in source.adventure.network.nodes:
        scores = ", ".join(f"{aspect.capitalize()}\xa0{score}" for aspect, score in room.scores.items())
        caption = [Run("Room ", "bold"), room_link(room.id), Run(". ", "bold"), Run(f"{scores}.")]
        nets.append(Group([Picture(draw_net(room.colours), height=0.095), Paragraph(caption, "after")]))
    method = (
        f"{CREDIT}: one cube gives one location. The scoring and tables are house rules; "
        "the command “pegcrawl sheet cube” prints them."
    )
    return [
        Band([Heading("The cubes", bookmark=True), Paragraph(method, "small")]),
        Band(nets, 4 if source.sheet.is_small else 5),
    ]
