"""Measures hearing, beside faster-whisper. Prints a table, and draws accuracy against noise in bench/out/.

python -m bench.hearing [--only rounds stall] [--model tiny] [--brief] [--no-peer]
"""

import argparse
import os
import tempfile
from pathlib import Path

from bench.hearing import chatter, clips, everyday, gabong, learning, moves, rounds, scenes, speed, table, wordings
from bench.hearing.rig import MAIN_CONDITIONS, Rig
from models.material import corpus
from voice.hearing.recognizers import Recognizer

MEASURES = {
    "rounds": scenes.nordic_counts,
    "foreign-rounds": scenes.foreign_counts,
    "human-moves": moves.human_moves,
    "whole-phrases": moves.whole_phrases,
    "empty-glass": moves.empty_glass,
    "numbers": clips.numbers,
    "lone-numbers": clips.lone_numbers,
    "phrases": clips.phrases,
    "moves": clips.spoken_moves,
    "wordings": wordings.wordings,
    "everyday": everyday.everyday,
    "false-accepts": clips.false_accepts,
    "quick-counts": rounds.quick_counts,
    "stall": chatter.stall,
    "chatter": chatter.chatter,
    "real-chatter": chatter.real_chatter,
    "gabong": gabong.gabong,
    "gabong-chatter": chatter.gabong_chatter,
    "dealt-chatter": chatter.dealt_chatter,
    "learning": learning.learning,
    "speed": speed.speed,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--recognizer")
    parser.add_argument("--model")
    parser.add_argument("--brief", action="store_true", help="only quiet, and neighbour 12")
    parser.add_argument("--validate", action="store_true", help="use the voices that thresholds are set on")
    parser.add_argument("--no-peer", action="store_true")
    arguments = parser.parse_args()
    if not corpus.FOLDER.is_dir():
        parser.error(f"the recordings are not in '{corpus.FOLDER}'; set HAGEFYR_SPEECH to their folder")
    conditions = MAIN_CONDITIONS if arguments.brief else table.CONDITIONS
    rows = []
    print(table.HEAD)
    with tempfile.TemporaryDirectory() as home:
        os.environ["HAGEFYR_HOME"] = home  # nothing learned, and the user's own games are left alone
        recognizer = Recognizer.choose(arguments.recognizer, arguments.model)
        rig = Rig(
            recognizer,
            conditions,
            () if arguments.no_peer else conditions,
            "validate" if arguments.validate else "score",
        )
        for name in arguments.only:
            for row in MEASURES[name](rig):
                print(row.line(), flush=True)
                rows.append(row)
    out = Path(__file__).parents[1] / "out"
    out.mkdir(exist_ok=True)
    table.plot(rows, out / "hearing.png")


if __name__ == "__main__":
    main()
