"""The shape of tables/rules/campaign.yaml."""

from typing import Annotated

from msgspec import Meta

from pegcrawl.engine.reading.typed import Form
from pegcrawl.engine.tables.packs import Positive
from pegcrawl.engine.world.adventure import Ship
from pegcrawl.kinds.campaign.model import Terrain

Pace = Annotated[float, Meta(ge=0.1, le=24)]


class CampaignRules(Form, frozen=True, kw_only=True):
    variants: dict[str, list[str]]
    themes: dict[Ship, list[str]]
    road_hours: Pace
    trail_hours: Pace
    slowness: dict[Terrain, Pace]
    days: Positive
    method: list[str]
