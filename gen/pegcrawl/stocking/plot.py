"""The plot: a history, a boss and two factions, and the things in the rooms that make what is said of them true."""

from collections.abc import Iterable

from pegcrawl.model.dungeon import Boss, Detail, Faction, Paper, Room, Rumour
from pegcrawl.model.entry import word_count
from pegcrawl.stocking import contents
from pegcrawl.stocking.monsters import band_of, creature
from pegcrawl.stocking.scene import Scene, landmark
from pegcrawl.stocking.survey import ENTRANCE, goal_of, is_open, steps_from
from pegcrawl.tables.english import capital, listed, sentence
from pegcrawl.tables.table import Row


class Plot:
    """Made before the rooms are named; `plant` once they are."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.dungeon, self.story = scene, scene.dungeon, scene.dungeon.story
        self.lair = goal_of(self.dungeon)
        roller = scene.roller.at("story", ["room", "medium", "square", "upper", "dry"])
        self.history, self.boss = roller.pick("histories"), roller.pick("bosses")
        roller = roller.giving(founder=roller.roll("name"))
        roller = roller.giving(boss=roller.say(self.boss, "called"))
        self.dungeon.title = capital(roller.say(self.history, "title"))
        self.roller = roller.giving(place=roller.deal("local-name"))
        scene.roller = scene.roller.giving(**self.roller.given)
        self.story.names = {**self.roller.given, "history": self.history.name}
        self.story.history = f"{self._tell(self.history, 'built')} {self._tell(self.history, 'fall')}"
        self.story.approach = sentence(self.roller.deal("approach"))
        self.story.rumours.append(Rumour(text=self._tell(self.history, "rumour"), true=True))
        if self.lair and self.lair.terrain != "water" and self.lair.size != "small":
            self.lair.title, self.lair.row = capital(self.roller.say(self.boss, "lair")), self.boss.name

    def _tell(self, row: Row, key: str, **values: object) -> str:
        return sentence(self.roller.giving(**values).say(row, key))

    def _load(self, room: Room) -> int:
        """About how many words the room's entry has already been promised."""
        order = self.scene.orders[room.id]
        parts = (
            (order.trap, 40),
            (order.special, 36),
            (order.monster or order.company, 16),
            (order.treasure, 18),
            (order.extra, 20),
        )
        return (
            word_count(self.dungeon, room)
            + sum(words for part, words in parts if part)
            + 14 * (room.terrain != "plain")
        )

    def _quietest(self, rooms: Iterable[Room]) -> Room:
        return min(self.roller.stream.shuffled(rooms), key=lambda room: self._load(room) // 12 + 2 * len(room.details))

    def _hiding_place(self, *avoid: int) -> Room:
        """A room with words to spare that the party can reach without passing the boss."""
        goal = self.lair.id if self.lair else None
        rooms = [room for room in self.dungeon.rooms if room.id != goal]
        openly = steps_from(ENTRANCE, filter(is_open, self.dungeon.links), lambda room: room != goal)
        somehow = steps_from(ENTRANCE, self.dungeon.links, lambda room: room != goal)
        roomy = [room.id for room in rooms if self._load(room) < 80]
        for unwanted in (
            set(avoid),
            {room.id for room in rooms} - somehow.keys(),
            {room.id for room in rooms} - set(roomy),
            {room.id for room in rooms} - openly.keys(),
            {ENTRANCE},
        ):
            rooms = [room for room in rooms if room.id not in unwanted] or rooms
        return self._quietest(rooms)

    def _fix(self, room: Room, role: str, label: str, text: str, row: str = "") -> None:
        room.details.append(Detail(role=role, label=capital(label), text=text, row=row, fixed=True))

    def _hide(self, room: Room, role: str, name: str, text: str) -> None:
        bare = name.split(" ", 1)[-1] if name.lower().startswith(("a ", "an ", "the ")) else name
        self._fix(room, role, bare, text)
        self.story.truths.append(self.scene.phrase("truth-thing", thing=f"the {bare}", there=room.id))

    def plant(self) -> None:
        self._locks()
        if self.lair:
            self._boss(self.lair)
        if self.lair and len(self.dungeon.rooms) >= self.scene.rules.rooms_for_factions:
            self._factions()
        self._inscription()

    def _locks(self) -> None:
        emblems = len(self.roller.rows("emblem"))
        for number, link in enumerate(link for link in self.dungeon.links if link.key):
            emblem = self.roller.deal("emblem")
            name = f"{self.roller.deal('metal')} {emblem}"
            link.lock = emblem if number < emblems else name
            text = self.scene.phrase("key", where=f"the lock between rooms {link.source} and {link.target}")
            self._hide(self.dungeon.room(link.key or ENTRANCE), "key", f"the {name} key", text)

    def _boss(self, lair: Room) -> None:
        scene, story, row = self.scene, self.story, self.boss
        name, token = self.roller.given["boss"], self.roller.say(row, "token")
        token_room = self._hiding_place()
        self._hide(token_room, "token", token, scene.phrase("token", there=lair.id))
        page_room = self._hiding_place(token_room.id)
        if self._has_room_for_a_paper(page_room):
            self._fix(page_room, "paper", "A torn page", scene.phrase("lesson", there=token_room.id))
            story.papers.append(
                Paper(
                    title="A torn page",
                    text=self._tell(row, "lesson", landmark=landmark(token_room)),
                    room=page_room.id,
                )
            )
        told = {"thing": token, "there": token_room.id}
        self._fix(
            lair, "boss", name, scene.phrase("boss", doing=self.roller.say(row, "doing").rstrip("."), **told), row.name
        )
        parts = {
            "look": self.roller.say(row, "look").rstrip("."),
            "plan": self._tell(row, "plan"),
            "weakness": self._tell(row, "weakness"),
        }
        story.boss = Boss(
            name=name, room=lair.id, row=row.name, text=scene.phrase("boss-summary", seat=lair.id, **parts, **told)
        )
        story.doom = self._tell(row, "doom")
        story.truths.append(scene.phrase("truth-boss", there=lair.id))
        story.rumours.append(Rumour(text=self._tell(row, "rumour"), true=True))
        story.bestiary.append(creature(scene, row, f"{name}, {self.roller.say(row)}", scene.party.boss, self.roller))
        patron, office, reward = self.roller.roll("name"), self.roller.say(row, "patron"), f"{scene.gold(4)} gp"
        story.hooks.append(
            self._tell(row, "errand", patron=f"{patron}, {office},", reward=reward)
            .replace(",'s", "'s")
            .replace(",,", ",")
        )
        story.papers.insert(
            0,
            Paper(
                title="Help wanted",
                text=self._tell(row, "hook", patron=patron, reward=reward),
                signed=f"{patron}, {office}",
            ),
        )

    def _has_room_for_a_paper(self, room: Room) -> bool:
        """In a dungeon of a few rooms, even the quietest may be full."""
        return len(self.dungeon.rooms) >= self.scene.rules.rooms_for_factions or self._load(room) < 85

    def _territory(self, taken: set[int]) -> list[Room]:
        """A seat, the first in the list, and rooms joined to it on its level in which no other monster lives."""
        orders = self.scene.orders
        links = [link for link in self.dungeon.links if link.corridor and not link.hidden]
        levels = {self.dungeon.room(room).level for room in taken if self.dungeon.room(room) is not self.lair}

        def around(seat: Room) -> list[Room]:
            most = min(self.scene.rules.territory, len(self.dungeon.rooms) // 4)
            near = steps_from(seat.id, links, lambda room: room not in taken and not orders[room].monster)
            return [self.dungeon.room(room) for room in list(near)[:most]]

        def fault(lands: list[Room]) -> tuple[bool, ...]:
            seat = lands[0]
            lived_in = orders[seat.id].people
            return (
                self._load(seat) > 75,
                not lived_in and bool(orders[seat.id].monster),
                not lived_in,
                len(lands) < 2,
                seat.id == ENTRANCE,
                seat.level in levels,
                len(lands) < 3,
            )

        return min(
            (around(room) for room in self.roller.stream.shuffled(self.dungeon.rooms) if room.id not in taken),
            key=fault,
        )

    def _factions(self) -> None:
        taken = {self.lair.id} if self.lair else set()
        for _ in range(2):
            row, lands = self.roller.pick("factions"), self._territory(taken)
            name = self.roller.say(row)
            taken.update(room.id for room in lands)
            for room in lands:
                room.faction = name
            rooms = sorted(room.id for room in lands)
            self.story.factions.append(
                Faction(
                    name=name,
                    leader=self.roller.say(row, "leader"),
                    rooms=rooms,
                    seat=lands[0].id,
                    text="",
                    row=row.name,
                )
            )
        for faction in self.story.factions:
            self._faction(faction)

    def _faction(self, faction: Faction) -> None:
        scene, story, seat = self.scene, self.story, self.dungeon.room(faction.seat)
        band = band_of(scene, faction, self.roller)
        assert band  # just drawn from these tables
        row, member, roller = band
        said = {key: roller.say(row, key).rstrip(".") for key in ("who", "want", "offer", "mark", "manner")}
        names = {"faction": faction.name, "leader": faction.leader}
        if scene.orders[seat.id].people:
            self._fix(seat, "leader", faction.leader, scene.phrase("leader", **said))
        else:
            self._fix(seat, "camp", "Camp", scene.phrase("camp", **names))
        prize, prize_room = roller.given["prize"], self._hiding_place(*faction.rooms)
        self._hide(prize_room, "prize", prize, scene.phrase("prize", there=seat.id, **names))
        held = f"room{'s' * (len(faction.rooms) > 1)} {listed([str(room) for room in faction.rooms])}"
        faction.text = scene.phrase("faction", rooms=held, seat=seat.id, there=prize_room.id, **said, **names)
        story.rumours.append(Rumour(text=sentence(roller.say(row, "rumour")), true=True))
        hit_dice = member.number("hd") + scene.party.bonus + 2
        leader = creature(scene, member, f"{faction.leader}, {roller.say(member)}", hit_dice, roller)
        leader.trick = leader.trick if scene.orders[seat.id].people else f"{sentence(said['manner'])} {leader.trick}"
        story.bestiary.append(leader)
        if faction is story.factions[0]:
            story.hooks.append(
                scene.phrase("hook-prize", thing=prize, there=prize_room.id, reward=f"{scene.gold(2)} gp", **names)
            )
            desk = self._quietest(self.dungeon.room(room) for room in faction.rooms)
            self._fix(desk, "paper", "Written orders", scene.phrase("note", there=prize_room.id))
            text = sentence(roller.giving(landmark=landmark(prize_room)).say(row, "note"))
            story.papers.append(Paper(title="Written orders", text=text, signed=faction.leader, room=desk.id))

    def _inscription(self) -> None:
        """It points to a treasure, so there is none where the cubes dealt none."""
        scene = self.scene
        rich = [
            room
            for room in self.dungeon.rooms
            if scene.orders[room.id].treasure not in ("", "fake", "secret", "favour")
        ]
        if not rich:
            return
        vault = max(
            rich,
            key=lambda room: (
                room is not self.lair,
                scene.orders[room.id].treasure not in ("gear", "coins"),
                room.steps,
            ),
        )
        wall = self._hiding_place(vault.id)
        if not self._has_room_for_a_paper(wall):
            return
        vault.details.append(
            contents.treasure(scene, vault, scene.orders[vault.id].treasure, scene.within(vault, "treasure"))
        )
        vault.details[-1].fixed = True
        self._fix(wall, "paper", "An inscription", scene.phrase("inscription", there=vault.id), "inscription")
        self.story.papers.append(
            Paper(
                title="An inscription",
                text=self._tell(self.history, "inscription", landmark=landmark(vault)),
                room=wall.id,
            )
        )
        self.story.hooks.append(
            scene.phrase("hook-treasure", where=landmark(vault), there=vault.id, patron=self.roller.roll("name"))
        )
