"""Three leads each to a trouble's cause, its place and its cure."""

from typing import cast

from pegcrawl.engine.text.text import join, sentence
from pegcrawl.engine.world.details import Paper
from pegcrawl.kinds.village.model import LEAD_KINDS, About, Figure, Secret, Site
from pegcrawl.kinds.village.trouble.casting import bystanders, least_busy
from pegcrawl.kinds.village.trouble.figures import NAMES
from pegcrawl.kinds.village.trouble.stage import Stage, fixed

_PLACES = {"church": "church", "works": "boat-house"}


def lay_leads(stage: Stage) -> tuple[list[Secret], list[Paper]]:
    secrets, papers = [], []
    for secret in stage.trouble.rows_of("secrets"):
        about, leads = cast(About, secret.get("about")), secret.rows_of("leads")
        secrets.append(Secret(about=about, text=sentence(stage.roller.say(secret))))
        holders = [_holder(stage, lead.get("at")) for lead in leads]
        for lead, holder in zip(leads, holders):
            holder = holder or _another_home(stage, holders)
            is_afflicted = holder.infected if isinstance(holder, Site) else stage.is_afflicted(NAMES[lead.get("at")])
            roller = stage.about(is_afflicted)
            text = sentence(roller.say(lead, "does"))
            if "paper" in lead.fields:
                papers.append(roller.paper(lead))
                text = join(text, " (Handout.)")
            detail = fixed(next(kind for kind in LEAD_KINDS if kind in lead.tags), stage.roller.say(lead), text)
            detail.row = about
            holder.details.append(detail)
    return secrets, papers


def _holder(stage: Stage, at: str) -> Site | Figure | None:
    if at in NAMES:
        return stage.village.figures[NAMES[at]]
    return stage.village.site(_PLACES[at]) if at in _PLACES else stage.roles.get(at)


def _another_home(stage: Stage, holders: list[Site | Figure | None]) -> Site:
    free = [site for site in bystanders(stage) if site not in holders]
    return least_busy(stage, [site for site in free if site not in stage.roles.values()] or free)
