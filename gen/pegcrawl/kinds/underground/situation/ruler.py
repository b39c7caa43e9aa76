"""The ruler's plot: a history, a boss and two factions, and the things in the rooms that make them true."""

from pegcrawl.engine.systems.fights import strongest_within
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.mechanics import money
from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.text.text import (
    ASIDE,
    Piece,
    Text,
    capital,
    close_aside,
    join,
    room_number,
    sentence,
    separated,
    without_stop,
)
from pegcrawl.engine.world.cast import Entity, enlist
from pegcrawl.engine.world.details import Paper, Rumour
from pegcrawl.kinds.underground.model import ENTRANCE, Boss, Lead, Room, Secret
from pegcrawl.kinds.underground.situation.factions import settle_factions
from pegcrawl.kinds.underground.situation.mechanisms import build_mechanism
from pegcrawl.kinds.underground.situation.page import tell_of_the_plot
from pegcrawl.kinds.underground.situation.scenes import show
from pegcrawl.kinds.underground.situation.stage import Stage, name_the_neighbourhood
from pegcrawl.kinds.underground.situation.versions import RULERS_NAMES, RULERS_ROOMS
from pegcrawl.kinds.underground.stocking.creatures import stat_line
from pegcrawl.kinds.underground.stocking.keys import hide_keys
from pegcrawl.kinds.underground.stocking.planting import (
    bind,
    cramped_rooms,
    fix,
    has_space_for_a_paper,
    hide,
    hiding_place,
    landmark,
)
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.stocking.signs import arm_ways
from pegcrawl.kinds.underground.stocking.survey import goal_of
from pegcrawl.kinds.underground.stocking.treasure import treasure

# The most of its fight that is the boss's own.
BESIDE_AN_ESCORT = 0.75
BESIDE_MONSTERS = 0.55
ROOMS_FOR_A_MECHANISM = 5


class Ruler:
    """Made before the rooms are named; `plant` once they are."""

    def __init__(self, scene: Scene, version: Row) -> None:
        self.scene, self.dungeon, self.story = scene, scene.dungeon, scene.dungeon.story
        self.lair, self.stage = goal_of(self.dungeon), Stage(scene, version)
        self.history, self.boss_row = self.roller.pick("histories"), self.roller.pick("bosses")
        self.boss = enlist(self.dungeon.cast, "boss", "person", self.roller.say(self.boss_row, "called"))
        bind(scene, "boss", self.boss.mention())
        self.stage.give(boss=self.boss.mention())
        self.dungeon.title = str(capital(self.roller.say(self.history, "title")))
        name_the_neighbourhood(self.stage)
        self._tell_history()
        if self.lair and self.lair.terrain != "water" and self.lair.size != "small":
            self.lair.title, self.lair.row = capital(self.roller.say(self.boss_row, "lair")), self.boss_row.name

    @property
    def roller(self) -> Roller:
        return self.stage.roller

    def _tell(self, row: Row, key: str, **values: Piece) -> Text:
        return sentence(self.roller.giving(**values).say(row, key))

    def _tell_history(self) -> None:
        self.dungeon.facts.history = self.history.name
        self.story.history = separated(" ", [self._tell(self.history, "built"), self._tell(self.history, "fall")])
        self.story.approach = sentence(self.roller.deal("approach"))
        self.story.rumours.append(Rumour(text=self._tell(self.history, "rumour"), true=True))

    def plant(self) -> None:
        scene, stage = self.scene, self.stage
        arm_ways(scene)
        hide_keys(scene)
        if self.lair:
            stage.rooms = {"entrance": self.dungeon.room(ENTRANCE), "goal": self.lair}
            token = self._hide_token(self.lair)
            self._enthrone(self.lair, token, stage.rooms["vault"])
            self._post_reward()
            if len(self.dungeon.rooms) >= scene.rules.rooms_for_factions:
                settle_factions(stage, self.lair)
            stage.missing = {name for name in (*RULERS_ROOMS, *RULERS_NAMES) if name not in stage.rooms} - set(
                self.roller.given
            )
            stage.name_rooms()
            self._lead_to_token(token)
            tell_of_the_plot(stage)
        self._point_to_treasure()

    def _hide_token(self, lair: Room) -> Entity:
        """The boss's undoing. Where there are rooms enough, it takes two of them to get at it."""
        scene, stage = self.scene, self.stage
        token = enlist(self.dungeon.cast, "token", "thing", self.roller.say(self.boss_row, "token"), written=True)
        stage.give(token=token.mention())
        next_door = [link.other(lair.id) for link in self.dungeon.ways_of(lair.id)]
        stage.rooms["vault"] = vault = hiding_place(
            scene, self.roller, *cramped_rooms(scene.dungeon), rather_not=next_door
        )
        hidden = hide(scene, vault, "token", token, scene.phrase("token", there=room_number(lair.id)))
        if len(self.dungeon.rooms) >= ROOMS_FOR_A_MECHANISM:
            stage.rooms["lever"] = build_mechanism(scene, vault, hidden)
        return token

    def _lead_to_token(self, token: Entity) -> None:
        """A page that tells of it; and with factions, a leader who knows of it and a trace of the boss's fear."""
        scene, stage, vault = self.scene, self.stage, self.stage.rooms["vault"]
        there, leads = room_number(vault.id), []
        if seat := stage.rooms.get("first-seat"):
            label = join(self.roller.given["first-leader"], ", asked about ", self.boss.mention())
            fix(seat, "talk", label, stage.phrase("knows-token", thing=token.mention(), there=landmark(scene, vault)))
            room = hiding_place(scene, self.roller, vault.id, seat.id)
            trace = self.roller.pick("token-traces")
            show(stage, room, trace, "clue", thing=token.mention(), there=there)
            leads.append(Lead(room=seat.id, kind="talk", what=self.roller.given["first-leader"]))
            leads.append(Lead(room=room.id, kind="trace", what=join("the ", self.roller.say(trace))))
        room = hiding_place(scene, self.roller, vault.id, *(lead.room for lead in leads))
        if has_space_for_a_paper(scene, room):
            page = fix(room, "paper", "A torn page", scene.phrase("lesson", there=there))
            text = self._tell(self.boss_row, "lesson", landmark=landmark(scene, vault))
            self.story.papers.append(Paper(title=page.label, text=text, room=room.id, form="torn"))
            leads.append(Lead(room=room.id, kind="paper", what=join("a torn page")))
        about = join("What undoes ", self.boss.mention())
        self.story.secrets.append(Secret(about=about, leads=sorted(leads, key=lambda lead: lead.room)))

    def _enthrone(self, lair: Room, token: Entity, token_room: Room) -> None:
        scene, story, row, name = self.scene, self.story, self.boss_row, self.boss.mention()
        weakness = {"thing": token.mention(), "there": room_number(token_room.id)}
        doing = without_stop(self.roller.say(row, "doing"))
        fix(lair, "boss", name, scene.phrase("boss", doing=doing, **weakness), self.boss.id).row = row.name
        summary = scene.phrase(
            "boss-summary",
            seat=room_number(lair.id),
            look=without_stop(self.roller.say(row, "look")),
            plan=self._tell(row, "plan"),
            weakness=self._tell(row, "weakness"),
            **weakness,
        )
        story.boss = Boss(name=name, room=lair.id, row=row.name, text=summary)
        story.doom = self._tell(row, "doom")
        story.truths.append(scene.phrase("truth-boss", there=room_number(lair.id)))
        story.rumours.append(Rumour(text=self._tell(row, "rumour"), true=True))
        in_full = join(name, Pause(", "), self.roller.say(row))
        line = stat_line(scene, row, self.boss.id, in_full, self._level_of_the_boss(lair), self.roller)
        if scene.is_high_level:
            line.phase, line.help = self._tell(row, "phase"), self._tell(row, "help")
        story.bestiary.append(line)

    def _level_of_the_boss(self, lair: Room) -> int:
        """Its fight is a high one, with whoever else is in the room."""
        share = BESIDE_MONSTERS if self.scene.orders[lair.id].monster else BESIDE_AN_ESCORT
        return min(self.scene.party.boss, strongest_within(share * self.scene.budget("high")))

    def _post_reward(self) -> None:
        row, reward = self.boss_row, money(self.scene.gold(self.roller.stream.uniform(1.2, 2.4)))
        patron = enlist(self.dungeon.cast, "patron", "person", self.roller.roll("name")).mention()
        signed = join(patron, ", ", self.roller.say(row, "patron"))
        self.story.hooks.append(close_aside(self._tell(row, "errand", patron=join(signed, ASIDE), reward=reward)))
        notice = self._tell(row, "hook", patron=patron, reward=reward)
        self.story.papers.insert(0, Paper(title=join("Help wanted"), text=notice, signed=signed, form="notice"))

    def _point_to_treasure(self) -> None:
        """An inscription and a hook; so there are none where the cubes dealt no treasure."""
        scene, orders = self.scene, self.scene.orders
        rich = [room for room in self.dungeon.rooms if orders[room.id].treasure not in ("", "fake", "secret", "favour")]
        if not rich:
            return
        vault = max(
            rich,
            key=lambda room: (room is not self.lair, orders[room.id].treasure not in ("gear", "coins"), room.steps),
        )
        wall, there = hiding_place(scene, self.roller, vault.id), room_number(vault.id)
        if not has_space_for_a_paper(scene, wall):
            return
        vault.details.append(treasure(scene, vault, orders[vault.id].treasure, scene.within(vault, "treasure")))
        vault.details[-1].fixed = True
        inscription = fix(wall, "paper", "An inscription", scene.phrase("inscription", there=there))
        inscription.row = "inscription"
        text = self._tell(self.history, "inscription", landmark=landmark(scene, vault))
        self.story.papers.append(Paper(title=inscription.label, text=text, room=wall.id, form="slab"))
        heir = enlist(self.dungeon.cast, "heir", "person", self.roller.roll("name")).mention()
        self.story.hooks.append(scene.phrase("hook-treasure", where=landmark(scene, vault), there=there, patron=heir))
