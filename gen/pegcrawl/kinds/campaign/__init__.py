"""A campaign: a region from one grid, with a home village, several dungeons and one plan that runs through them."""

from pegcrawl.engine.options import BOARD, Family, Listing, Option
from pegcrawl.kinds.underground import PARTY_LEVEL, PARTY_SIZE

SETTING = Option("setting", "text", "NAME", "A campaign: marches, unless a pack has another.")
SITES = Option("sites", "number", "N", "How many dungeons: 2 to 5; 4 by default.", limits=(2, 5), default=4)

LISTING = Listing(
    name="campaign",
    summary="A region from one grid: a village, dungeons of rising level, and one plan that runs through them.",
    kind="pegcrawl.kinds.campaign.kind:CampaignKind",
    options=(BOARD, SETTING, SITES, PARTY_LEVEL, PARTY_SIZE),
    family=Family("campaign", "settings", SETTING, default="marches", newer=("marches",)),
    has_walls=True,
    has_parts=True,
)
