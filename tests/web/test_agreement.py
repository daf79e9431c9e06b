"""What the page works out for itself, run under Node.js and held to the desktop game's answers."""

import json
import subprocess

import msgspec
import pytest
from pytest import approx

from game.live.log import Shot, applied
from game.live.showing import PLAIN_RULING
from game.model.flick import Flick, check_flick
from game.model.game import Turn
from game.model.pose import Pose
from game.model.position import Disc, Position
from game.model.ruleset import rule_set
from game.net.scenes import announcement, free_spots, told
from game.play.aim import Aim
from game.play.strength import speed_of
from game.rules.referee import judge
from game.view.cues import Score
from game.view.moves import MOVE_TIME
from tests.desktop import ROOT, require
from tests.tables import new_game, spinning_shot

SHARED = json.loads((ROOT / "tests" / "stroke" / "strokes.json").read_text())
MODULES = (
    "made/facts",
    "stroke/recogniser",
    "stroke/scale",
    "stroke/hold",
    "play/record",
    "play/aim",
    "play/playhead",
    "play/replay",
    "net/log",
    "sound/cues",
)


def answers(function, cases):
    """`function` is JavaScript, and has the modules' exports in `page`."""
    require("node")
    imports = ", ".join(f"await import('./web/{module}.js')" for module in MODULES)
    script = f"""const page = Object.assign({{}}, {imports});
        const cases = JSON.parse((await import("fs")).readFileSync(0, "utf8"));
        console.log(JSON.stringify(cases.map({function})));"""
    command = ["node", "--input-type=module", "-e", script]
    return json.loads(subprocess.check_output(command, input=msgspec.json.encode(cases), cwd=ROOT))


def test_the_shared_strokes_are_read_as_the_desktop_reads_them():
    read = """({samples}) => {
        const reading = page.read(samples.map(([ms, x, y]) => [ms / 1000, x, y]));
        const made = reading && page.struck({aim: 0, spin: 0}, reading, page.defaults.pace);
        return reading && {pace: reading.pace, lean: reading.lean, speed: made.speed, aim: made.aim};
    }"""
    for stroke, reading in zip(SHARED["strokes"], answers(read, SHARED["strokes"]), strict=True):
        assert reading == (stroke["reading"] and approx(stroke["reading"], abs=0.06)), stroke["name"]


def test_a_finger_is_read_alike_whichever_way_the_disc_is_aimed_and_must_meet_it():
    natural = SHARED["strokes"][0]
    read = f"""([turn, wide]) => {{
        const samples = {natural["samples"]}, [, x0, y0] = samples[0];
        const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
        const hold = new page.Hold([200, 400], 8, [sin, -cos]);
        for (const [ms, x, y] of samples) {{
            const [right, ahead] = [x - x0 + wide, y0 - y - 45];
            hold.add(ms / 1000, [200 + right * cos + ahead * sin, 400 + right * sin - ahead * cos]);
        }}
        return hold.reading(9, true);
    }}"""
    *struck, missed = answers(read, [(0, 0), (0.7, 0), (-0.5, 20), (0, 70)])
    assert missed is None
    for reading in struck:
        assert (reading["pace"], reading["lean"]) == approx((natural["reading"]["pace"], 0), abs=0.06)


def test_the_strength_scale_is_the_same():
    strengths = [step / 20 for step in range(-1, 22)]
    assert answers("(each) => page.speedOf(each)", strengths) == approx(list(map(speed_of, strengths)))


@pytest.mark.slow
def test_shots_move_and_sound_the_same(finished_game):
    records = [turn.record for turn in finished_game.turns[:16]]
    play = """(record) => [
        page.knocksOf(record).map(({time, voice, gain}) => [time, voice, gain]),
        page.slideAt(record, 0.11).gain,
        record.rest.map((_, disc) => page.poseAt(record, disc, record.duration / 3).flat()),
    ]"""
    for record, (knocks, hiss, poses) in zip(records, answers(play, records), strict=True):
        score = Score(record)
        assert knocks == [approx([cue.time, cue.voice, cue.gain], abs=1e-4) for cue in score.knocks]
        assert hiss == approx(score.slide(0.11).gain, abs=1e-4)
        wanted = (record.pose_at(disc, record.duration / 3) for disc in range(len(poses)))
        assert poses == [approx([pose.x, pose.y, pose.z, *pose.rotation], abs=1e-4) for pose in wanted]


def test_neither_the_next_player_nor_a_replay_waits_for_a_disc_that_only_turns():
    start, record = new_game(people=(0, 1)), spinning_shot()
    rules, before = start.setup.rules, start.setup.rules.opening(0)
    shot = Shot(Turn(before, Flick(), record, judge(rules, rules.board(), before, record)), Flick())
    watch = """([game, entry]) => {
        const log = new page.Log(game);
        const seats = [-90, 90].map((bearing) => ({bearing, player: {}}));
        const playhead = new page.Playhead({table: {you: [1], seats}}, log);
        log.add(entry);
        let frames = 0;
        for (; !playhead.aim && frames < 400; frames++) playhead.update(0.01);
        return [frames / 100, new page.Replay(log.shotsAfter(1)).duration];
    }"""
    news = announcement(start, 1), told(start, shot, applied(start, shot), 0, 1)
    assert answers(watch, [news]) == [approx([0.5 + PLAIN_RULING, 0.5], abs=0.04)]


def test_the_board_is_still_cleared_when_a_computers_reply_has_already_come(finished_game):
    games = [finished_game.until(count) for count in range(3)]
    entries = [
        told(games[number], Shot(turn, turn.flick), games[number + 1], number, 0)
        for number, turn in enumerate(games[2].turns)
    ]
    watch = """([game, entries]) => {
        const log = new page.Log(game);
        const seats = game.setup.players.map((player) => ({bearing: 0, player}));
        const playhead = new page.Playhead({table: {you: [], seats}}, log);
        for (const entry of entries) log.add(entry);
        while (!playhead.shown) playhead.update(0.01);
        let frames = 0;
        for (; playhead.clearing === entries[0].turn; frames++) playhead.update(0.01);
        return [playhead.phase, frames / 100];
    }"""
    assert answers(watch, [(announcement(games[0], 0), entries)]) == [
        ["lining-up", approx(MOVE_TIME, abs=0.02)]
    ]


def test_steps_along_the_line_go_past_a_disc_in_the_way_and_stay_legal():
    rules = rule_set()
    position = Position((Disc(1, Pose(*Flick(place=30).start(rules.shooter(0).seat))),), (8, 7))
    scene = {"spots": free_spots(position, rules.reach), "targets": [0]}
    step = """([board, scene]) => {
        const aim = new page.Aim(board, scene, -90);
        return Array.from({length: 20}, () => (aim.step("place", 1, false), aim.flick));
    }"""
    (flicks,) = answers(step, [(rules.board(), scene)])
    desktop = Aim(rules, rules.board(), position)
    for flick in flicks:
        desktop.step_place(1)
        check_flick(position, Flick(**flick), rules.reach)
    assert Flick(**flicks[-1]).place == approx(desktop.flick.place, abs=0.01)
    assert flicks[-1]["speed"] == approx(desktop.flick.speed)
