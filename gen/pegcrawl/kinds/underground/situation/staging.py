"""The steps that stage a plot about a peril, in their order."""

from collections.abc import Mapping

from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text import english
from pegcrawl.engine.text.mechanics import money
from pegcrawl.engine.text.text import BLANK
from pegcrawl.engine.world.cast import enlist
from pegcrawl.kinds.underground.model import Boss, Room
from pegcrawl.kinds.underground.situation import mechanisms, page
from pegcrawl.kinds.underground.situation import peril as perils
from pegcrawl.kinds.underground.situation.ground import Ground
from pegcrawl.kinds.underground.situation.leads import plant_leads
from pegcrawl.kinds.underground.situation.players import Player, cast_creature, cast_players, figure_the_folk
from pegcrawl.kinds.underground.situation.scenes import plant_beat, plant_prize
from pegcrawl.kinds.underground.situation.stage import Stage, name_the_neighbourhood
from pegcrawl.kinds.underground.situation.versions import key_of, player_in
from pegcrawl.kinds.underground.stocking.keys import hide_keys
from pegcrawl.kinds.underground.stocking.planting import bind, swap_order
from pegcrawl.kinds.underground.stocking.scene import Scene
from pegcrawl.kinds.underground.stocking.signs import arm_ways
from pegcrawl.kinds.underground.stocking.treasure import HOARD, WHOSE_HOARD

MOST_ROUND_A_ROOM = 2


class Situation:
    """Made before the rooms are named, since its scenes choose some of them; `plant` once they are."""

    def __init__(self, scene: Scene, version: Row, peril: Row, routine: Row, goal: Room) -> None:
        self.scene, self.version, self.peril, self.routine, self.goal = scene, version, peril, routine, goal
        self.stage = Stage(scene, version)
        self.beats = self._lay(Ground(scene, goal))
        for beat, room in self.beats:
            self._make_ready(beat, room)
        perils.mark_zones(self.stage, peril)

    def _lay(self, ground: Ground) -> list[tuple[Row, Room]]:
        """Each beat that has found a room, with it."""
        dungeon, stage, placing = self.scene.dungeon, self.stage, ground.lay(self.version)
        stage.rooms = {"heart": self.goal} | {name: dungeon.room(number) for name, number in placing.items()}
        laid, taken = [], set(placing.values())
        for beat in self.version.rows_of("beats"):
            numbers = [placing[key_of(beat)]] if key_of(beat) in placing else []
            if beat.get("around") in placing:
                free = [room for room in ground.neighbours(placing[beat.get("around")]) if room not in taken]
                numbers = [room for room in free if self._may_have_people(room)][:MOST_ROUND_A_ROOM]
                taken.update(numbers)
            if numbers:
                stage.rooms[key_of(beat)] = dungeon.room(numbers[0])
            else:
                stage.missing.add(key_of(beat))
            laid += [(beat, dungeon.room(number)) for number in numbers]
        return laid

    def _may_have_people(self, room: int) -> bool:
        order = self.scene.orders[room]
        return order.people or not order.monster

    def _make_ready(self, beat: Row, room: Room) -> None:
        """With an order that leaves space for the beat, and a kind of room that has what its scenes are made of."""
        people = [player_in(self.version, row) for row in beat.rows_of("scenes")]
        has_a_band = any(player and "band" in player.tags for player in people)
        if self.scene.may_swap_orders and room is not self.goal:
            swap_order(self.scene, room, "monster" if has_a_band else "empty", [each for _, each in self.beats])
        for socket in beat.words("use"):
            if use := self.peril.rows_of(socket)[0].get("fixture"):
                self.scene.fixtures[room.id] = use

    def plant(self) -> None:
        stage, peril, dungeon = self.stage, self.peril, self.scene.dungeon
        prize = enlist(dungeon.cast, "prize", "thing", stage.roller.say(peril, "prize"), written=True)
        stage.give(prize=prize.mention(), hoard=money(self.scene.purses.get((self.goal.id, HOARD), 0)))
        players = cast_players(stage)
        guardian = self._guardian(players)
        stage.give(boss=stage.story.names["boss"])
        bind(self.scene, "prize", prize.mention())
        name_the_neighbourhood(stage)
        stage.name_rooms()
        arm_ways(self.scene)
        hide_keys(self.scene)
        dungeon.title = english.headline(
            str(stage.roller.say(self.version, "title") or stage.roller.say(peril, "called"))
        )

        whose = stage.tell(self.version, "whose") or stage.phrase("forgotten")
        bind(self.scene, WHOSE_HOARD, whose)

        origin = perils.choose_origin(stage, peril)
        perils.tell_of_the_place(stage, peril, self.routine, origin)
        page.tell_of_the_peril(stage, peril, origin)
        page.tell_of_the_plot(stage)

        perils.teach_the_rule(stage, peril)
        perils.plant_heart(stage, peril, guardian)
        for beat, room in self.beats:
            plant_beat(stage, beat, room, players)
        self._plant_prize()
        perils.escort_the_boss(stage, peril, self.goal)
        perils.set_hazards(stage, peril)
        mechanisms.join_the_perils_scenes(stage)
        plant_leads(stage, players)
        figure_the_folk(stage)
        boss = next(each for each in (*players.values(), guardian) if each and each.rank == "boss")
        stage.story.boss = Boss(name=boss.entity.mention(), room=self.goal.id, text=BLANK, row=boss.row.name)

    def _guardian(self, players: Mapping[str, Player]) -> Player | None:
        """It holds the heart, unless the plot's own boss is there."""
        has_a_boss = any(player.rank == "boss" for player in players.values())
        if has_a_boss and self.stage.rooms["heart"] is self.goal:
            return None
        row = self.stage.roller.pick(self.peril.table("guardian"))
        return cast_creature(self.stage, row, "captain" if has_a_boss else "boss")

    def _plant_prize(self) -> None:
        stage = self.stage
        for beat, room in self.beats:
            if "prize" in beat.fields:
                plant_prize(stage, room, stage.roller.say(beat, "prize"))
                return
        plant_prize(stage, stage.rooms["heart"], stage.roller.say(self.peril.rows_of("source")[0], "spot"))
