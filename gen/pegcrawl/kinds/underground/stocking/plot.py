"""The plot: a history and a boss, and the things in the rooms that make what is said of them true."""

from pegcrawl.engine.systems.fights import strongest_within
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
from pegcrawl.engine.world.details import Rumour
from pegcrawl.kinds.underground.landmarks import landmark
from pegcrawl.kinds.underground.model import Boss, Paper, Room
from pegcrawl.kinds.underground.stocking.creatures import stat_line
from pegcrawl.kinds.underground.stocking.factions import settle_factions
from pegcrawl.kinds.underground.stocking.planting import fix, has_space_for_a_paper, hide, hiding_place
from pegcrawl.kinds.underground.stocking.scene import ANY_ROOM, Scene
from pegcrawl.kinds.underground.stocking.survey import goal_of
from pegcrawl.kinds.underground.stocking.treasure import treasure

# The most of its fight that is the boss's own.
BESIDE_AN_ESCORT = 0.75
BESIDE_MONSTERS = 0.55


class Plot:
    """Made before the rooms are named; `plant` once they are."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.dungeon, self.story = scene, scene.dungeon, scene.dungeon.story
        self.lair = goal_of(self.dungeon)
        self.roller = scene.roller.at("story", ANY_ROOM)
        self.history, self.boss_row = self.roller.pick("histories"), self.roller.pick("bosses")
        cast = self.dungeon.cast
        self._bind(enlist(cast, "town", "place", self.roller.deal("town-names")))
        self._bind(enlist(cast, "founder", "person", self.roller.roll("name")))
        self.boss = self._bind(enlist(cast, "boss", "person", self.roller.say(self.boss_row, "called")))
        self.dungeon.title = str(capital(self.roller.say(self.history, "title")))
        self._bind(enlist(cast, "place", "place", self.roller.deal("local-name")))
        self._tell_history()
        if self.lair and self.lair.terrain != "water" and self.lair.size != "small":
            self.lair.title, self.lair.row = capital(self.roller.say(self.boss_row, "lair")), self.boss_row.name

    def _bind(self, entity: Entity) -> Entity:
        """From now on, any table may use its id as a $name."""
        self.story.names[entity.id] = entity.mention()
        self.roller = self.roller.giving(**self.story.names)
        self.scene.roller = self.scene.roller.giving(**self.story.names)
        return entity

    def _tell(self, row: Row, key: str, **values: Piece) -> Text:
        return sentence(self.roller.giving(**values).say(row, key))

    def _tell_history(self) -> None:
        self.dungeon.facts.history = self.history.name
        self.story.history = separated(" ", [self._tell(self.history, "built"), self._tell(self.history, "fall")])
        self.story.approach = sentence(self.roller.deal("approach"))
        self.story.rumours.append(Rumour(text=self._tell(self.history, "rumour"), true=True))

    def plant(self) -> None:
        self._hide_keys()
        if self.lair:
            token, token_room = self._hide_token(self.lair)
            self._enthrone(self.lair, token, token_room)
            self._post_reward()
        if self.lair and len(self.dungeon.rooms) >= self.scene.rules.rooms_for_factions:
            settle_factions(self.scene, self.lair, self.roller)
        self._point_to_treasure()

    def _hide_keys(self) -> None:
        """A lock goes by its emblem alone, until the emblems come round again."""
        emblems = len(self.roller.rows("emblem"))
        locks = [(link, link.key) for link in self.dungeon.links if link.key]
        for number, (link, room) in enumerate(locks):
            emblem = self.roller.deal("emblem")
            name = self._unused_key_name(emblem)
            link.lock = emblem if number < emblems else name
            key = enlist(self.dungeon.cast, "key", "thing", f"the {name} key")
            where = join("the lock between rooms ", room_number(link.source), " and ", room_number(link.target))
            hide(self.scene, self.dungeon.room(room), "key", key, self.scene.phrase("key", where=where)).way = link.name

    def _unused_key_name(self, emblem: Text) -> Text:
        taken = {entity.name for entity in self.dungeon.cast}
        names = [join(self.roller.deal("metal"), " ", emblem)]
        while f"the {names[-1]} key" in taken and len(names) < len(self.roller.rows("metal")):
            names.append(join(self.roller.deal("metal"), " ", emblem))
        return names[-1]

    def _hide_token(self, lair: Room) -> tuple[Entity, Room]:
        """The boss's undoing, and elsewhere a page that tells of it."""
        scene = self.scene
        token = enlist(self.dungeon.cast, "token", "thing", self.roller.say(self.boss_row, "token"), written=True)
        token_room = hiding_place(scene, self.roller)
        hide(scene, token_room, "token", token, scene.phrase("token", there=room_number(lair.id)))
        page_room = hiding_place(scene, self.roller, token_room.id)
        if has_space_for_a_paper(scene, page_room):
            page = fix(page_room, "paper", "A torn page", scene.phrase("lesson", there=room_number(token_room.id)))
            text = self._tell(self.boss_row, "lesson", landmark=landmark(token_room))
            self.story.papers.append(Paper(title=page.label, text=text, room=page_room.id))
        return token, token_room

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
        line = stat_line(scene, row, self.boss, in_full, self._level_of_the_boss(lair), self.roller)
        if scene.is_high_level:
            line.phase, line.help = self._tell(row, "phase"), self._tell(row, "help")
        story.bestiary.append(line)

    def _level_of_the_boss(self, lair: Room) -> int:
        """Its fight is a high one, with whoever else is in the room."""
        order = self.scene.orders[lair.id]
        share = BESIDE_MONSTERS if order.monster else BESIDE_AN_ESCORT if order.escort else 1
        return min(self.scene.party.boss, strongest_within(share * self.scene.budget("high")))

    def _post_reward(self) -> None:
        row, reward = self.boss_row, money(self.scene.gold(self.roller.stream.uniform(1.2, 2.4)))
        patron = enlist(self.dungeon.cast, "patron", "person", self.roller.roll("name")).mention()
        signed = join(patron, ", ", self.roller.say(row, "patron"))
        self.story.hooks.append(close_aside(self._tell(row, "errand", patron=join(signed, ASIDE), reward=reward)))
        notice = self._tell(row, "hook", patron=patron, reward=reward)
        self.story.papers.insert(0, Paper(title=join("Help wanted"), text=notice, signed=signed))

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
        text = self._tell(self.history, "inscription", landmark=landmark(vault))
        self.story.papers.append(Paper(title=inscription.label, text=text, room=wall.id))
        heir = enlist(self.dungeon.cast, "heir", "person", self.roller.roll("name")).mention()
        self.story.hooks.append(scene.phrase("hook-treasure", where=landmark(vault), there=there, patron=heir))
