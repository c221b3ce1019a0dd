"""How many known combos `loop` proves from the names of their cards. Needs the full pool.

    python benchmarks/combos.py FILE.jsonl [K [SECONDS]]    every Kth line, each {"cards": [...]}

Each loop is then replayed through `play` for 1, 3 and 10 cycles, and its gains must grow.
"""

import json
import statistics
import sys
import time
from collections import Counter
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import hellkite


def replays(loop):
    """A loop that runs by itself has no cycle to repeat."""
    board = hellkite.Board.from_dict(loop["board"])
    watch = {gain: {"gained": gain, "of": "you"} for gain in loop["gains"]}
    most = []
    for times in (1, 3, 10) if loop["cycle"] else ():
        reply = hellkite.play(board, [*loop["setup"], *loop["cycle"] * times], watch=watch, timeout=20)
        outcomes = [each for one in reply.alternatives or [reply] for each in one.answer or ()]
        most.append([max((each[gain] for each in outcomes), default=0) for gain in watch])
    return all(one < three < ten for one, three, ten in zip(*most, strict=True))


def judged(seconds, cards):
    start = time.perf_counter()
    try:
        reply = hellkite.loop(cards=cards, timeout=seconds)
    except hellkite.InputError as error:
        return cards, "refused", 0, str(error)
    except Exception as error:
        return cards, "CRASH", 0, repr(error)
    took = time.perf_counter() - start
    if reply.status == "exact" and reply.answer:
        verdict = "proved" if all(map(replays, reply.loops)) else "DOES NOT REPLAY"
        return cards, verdict, took, f"{reply.answer} {reply.loops[0]['needs']}"
    return cards, "none" if reply.status == "exact" else reply.status, took, [u.card for u in reply.unread]


def main(file, step=1, seconds=10):
    combos = [json.loads(line)["cards"] for line in Path(file).read_text().splitlines()][:: int(step)]
    counts, times = Counter(), []
    with Pool() as workers:
        for cards, verdict, took, words in workers.imap(partial(judged, float(seconds)), combos):
            counts[verdict] += 1
            times += [took] * (verdict == "proved")
            print(f"{verdict} | {took:.1f} | {' + '.join(cards)} | {words or ''}", flush=True)
    median = statistics.median(times or [0])
    print(f"{counts['proved'] / len(combos):.1%} proved, at a median of {median:.1f} s: {dict(counts)}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
