"""One antagonist's plan, laid over the region: a stage in each site, and three leads to each."""

import math
from dataclasses import dataclass

from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.rows import creature_from
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Piece, Text, capital, join, sentence, separated
from pegcrawl.engine.toys.board import Cell
from pegcrawl.engine.world.cast import EntityKind, enlist, familiar
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.campaign import planting
from pegcrawl.kinds.campaign.model import VILLAGE, Campaign, Lead, Place, Plan, Stage
from pegcrawl.kinds.campaign.parts import at_level, lifted, lowered
from pegcrawl.kinds.campaign.sites import fresh_name
from pegcrawl.kinds.underground.model import Chapter, Dungeon, Topic
from pegcrawl.kinds.village.model import Village, householder

BEARINGS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
DAYS_FOR_THE_FINALE = 8
NEWS = 6


def bearing(start: Place, end: Place) -> str:
    (row, column), (to_row, to_column) = Cell.named(start.cell), Cell.named(end.cell)
    return BEARINGS[round(math.atan2(to_row - row, to_column - column) / math.tau * 8) % 8]


@dataclass
class Weaver:
    campaign: Campaign
    village: Village
    dungeons: dict[str, Dungeon]  # by folder, the easiest first
    row: Row  # of the plan
    roller: Roller
    days: int

    def weave(self) -> Plan:
        rival = self.roller.pick("campaign-rivals")
        figures = {
            "antagonist": self.row.rows_of("antagonist")[0],
            "faction": self.row.rows_of("faction")[0],
            "rival": rival,
        }
        for name, row in figures.items():
            self._cast(name, "faction" if name == "faction" else "person", row)
        rows = self.row.rows_of("stages")[: len(self.dungeons)]
        needs = [
            self._cast(f"need-{n}", "person" if "person" in row.tags else "thing", row) for n, row in enumerate(rows, 1)
        ]
        self.campaign.facts.antagonist = self.campaign.entity("antagonist").mention()
        stages = [self._stage(number, row, need) for number, (row, need) in enumerate(zip(rows, needs))]
        for number, (stage, row) in enumerate(zip(stages, rows)):
            self._plant_in_the_site(number, stage, row, rival)
            self._lay_leads(number, stage, row)
        self.campaign.pitch = self.roller.at("pitch").sentences(self.row, "pitch")
        return Plan(
            premise=self._say(self.row, "premise"),
            opening=self._say(self.row, "opening"),
            people=[self._portrait(name, row) for name, row in figures.items()],
            stages=stages,
            last_day=self.days,
            finale=self._say(self.row, "finale"),
            endings=[
                Detail(label=self.roller.say(row), text=self._say(row, "does")) for row in self.row.rows_of("endings")
            ],
            news=[sentence(self.roller.deal("campaign-phrases", "news")) for _ in range(NEWS)],
            encounters={},
            bestiary=self._bestiary(figures),
        )

    def _say(self, row: Row, key: str) -> Text:
        return sentence(self.roller.say(row, key))

    def _say_of(self, stage: Stage, row: Row, key: str, **names: Piece) -> Text:
        text = sentence(self._about(stage).giving(**names).say(row, key))
        return at_level(familiar(text, self._villager(stage).mentions()), stage.level)

    def _villager(self, stage: Stage) -> Text:
        return lifted(self.campaign, VILLAGE, householder(self.village.site(stage.stake_at))) or join("the sexton")

    def _phrase(self, stage: Stage, tag: str) -> Text:
        return sentence(self._about(stage).deal("campaign-phrases", tag))

    def _cast(self, role: str, kind: EntityKind, row: Row) -> Text:
        name = fresh_name(self.campaign, None, self.roller, "she" if "she" in row.tags else "he")
        mention = enlist(self.campaign.cast, role, kind, self.roller.giving(name=name).say(row)).mention()
        self.roller = self.roller.giving(**{role: mention})
        return mention

    def _portrait(self, name: str, row: Row) -> Detail:
        text = separated(" ", [self._say(row, key) for key in ("look", "want", "play")])
        return Detail(label=capital(self.campaign.entity(name).mention()), text=text, who=name)

    def _bestiary(self, figures: dict[str, Row]) -> list[Creature]:
        """The antagonist is a match for a party that has been through every site."""
        first = self.campaign.facts.party_level
        levels = {
            "antagonist": first + len(self.dungeons) + 2,
            "faction": first,
            "rival": first + len(self.dungeons) // 2 + 1,
        }
        return [
            creature_from(row, self.campaign.entity(name).mention(), name, levels[name], self.roller)
            for name, row in figures.items()
        ]

    def _about(self, stage: Stage) -> Roller:
        site = self.campaign.place(stage.site)
        tract = next(tract for tract in self.campaign.land.tracts if tract.terrain == site.terrain)
        villager = self._villager(stage)
        within = join("the shallows of ", tract.name) if tract.terrain == "lake" else tract.name
        hamlet = self.campaign.parts[stage.site].names.get("town")
        near = self.campaign.entity(hamlet).mention() if hamlet else "a hamlet"
        return self.roller.giving(
            near=near, site=site.title, need=stage.need, villager=villager, tract=within, day=stage.day
        )

    def _stage(self, number: int, row: Row, need: Text) -> Stage:
        folders, home = list(self.dungeons), planting.quietest_home(self.village)
        stage = Stage(
            site=folders[number],
            level=self.dungeons[folders[number]].facts.party_level,
            day=round((self.days - DAYS_FOR_THE_FINALE) * (number + 1) / len(folders)),
            need=need,
            stake_at=home.id,
            use_in=folders[(number + 1) % len(folders)],
        )
        stage.why, stage.won, stage.lost, stage.ignored, stage.use = (
            self._say_of(stage, row, key) for key in ("why", "won", "lost", "ignored", "use")
        )
        label = join("A stake in ", self.campaign.place(stage.site).title)
        planting.plant(
            self.campaign, VILLAGE, self.village, home, f"stake/{stage.site}", label, self._say_of(stage, row, "stake")
        )
        return stage

    def _plant_in_the_site(self, number: int, stage: Stage, row: Row, rival: Row) -> None:
        campaign, folder, dungeon = self.campaign, stage.site, self.dungeons[stage.site]
        given, meetings = self.roller.given, rival.rows_of("met")
        dungeon.story.approach = lowered(
            campaign, folder, dungeon, self._phrase(stage, f"in-{campaign.place(folder).terrain}")
        )
        goal, other = planting.room_of_the_goal(dungeon), self.dungeons[stage.use_in]
        planting.plant(campaign, folder, dungeon, goal, "need", stage.need, self._say_of(stage, row, "seen"))
        room = planting.quietest_room(dungeon, 0.1)
        planting.plant(campaign, folder, dungeon, room, "agents", given["faction"], self._say_of(stage, row, "agents"))
        room, met = planting.quietest_room(dungeon, 0.5), self._say_of(stage, meetings[number % len(meetings)], "")
        planting.plant(campaign, folder, dungeon, room, "rival", given["rival"], met)
        label = join("With ", stage.need, ", from ", campaign.place(folder).title)
        planting.plant(campaign, stage.use_in, other, planting.room_of_a_fight(other), "use", label, stage.use)
        text = separated(" ", [self._phrase(stage, "chapter"), stage.why, self._phrase(stage, "too-late")])
        topic = Topic(text=lowered(campaign, folder, dungeon, text))
        dungeon.story.chapters.append(Chapter(heading=join("In the campaign"), topics=[topic]))

    def _lay_leads(self, number: int, stage: Stage, row: Row) -> None:
        """In the village; at a minor place on the way; and in the site before, or after."""
        campaign, site, folders = self.campaign, self.campaign.place(stage.site), list(self.dungeons)
        home = campaign.place(VILLAGE)
        minor = min(
            (each for each in campaign.places if not each.folder), key=lambda each: self._detour(each, home, site)
        )
        sources = {"village": home, "road": minor, "site": campaign.place(folders[number - 1 if number else 1])}
        for key, source in sources.items():
            told = self._say_of(stage, row, f"{key}-lead", bearing=bearing(source, site), here=source.title)
            # Each warns by how much harder the site is than the place where it is found.
            gap = number - (folders.index(source.id) + 1 if source.id in folders else 0)
            warning = self._phrase(stage, f"{'hard' if gap == 1 else 'deadly'}-{key}") if gap > 0 else join()
            text = separated(" ", [told, warning])
            label = join("Lead to ", site.title)
            campaign.facts.leads.append(Lead(source=source.id, to=site.id, text=text))
            if source is home:
                planting.plant(
                    campaign, VILLAGE, self.village, self.village.site(stage.stake_at), f"lead/{site.id}", label, text
                )
            elif source.folder:
                dungeon = self.dungeons[source.folder]
                planting.plant(
                    campaign,
                    source.folder,
                    dungeon,
                    planting.quietest_room(dungeon, 0.7),
                    f"lead/{site.id}",
                    label,
                    text,
                )
            else:
                source.details.append(Detail(role="note", label=label, text=text, fixed=True))

    def _detour(self, place: Place, home: Place, site: Place) -> tuple[int, bool, float]:
        """Best is one that the village knows, on the way there."""
        here = Cell.named(place.cell)
        has_leads = sum(detail.fixed for detail in place.details)
        return (
            has_leads,
            not place.known,
            math.dist(Cell.named(home.cell), here) + math.dist(here, Cell.named(site.cell)),
        )
