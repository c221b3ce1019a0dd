"""How often real boards get real answers, and whether any card crashes a question. Needs the full pool.

python benchmarks/real_boards.py boards [N]    N seeded four-player boards of 50 much-played permanents
python benchmarks/real_boards.py crashes [K]   every Kth card of the pool, in every question
"""

import random
import sys
from collections import Counter
from multiprocessing import Pool

import hellkite
from hellkite_encodings.cards.coverage import legal, most_played_permanents
from hellkite_encodings.cards.library import Library

PLAYERS = ("you", "bob", "carol", "dave")


def real_board(pool, seed):
    """Auras go on a creature or a land, as they say, and half of the Equipment is attached."""
    rng = random.Random(seed)
    cards = {f"p{n}": card for n, card in enumerate(rng.sample(pool, 50))}
    battlefield = {player: [] for player in PLAYERS}
    battlefield["you"].append({"card": "Steel Hellkite", "id": "hellkite", "damaged": ["bob", "carol"]})
    for label, card in cards.items():
        face, entry = card.faces[0], {"card": card.faces[0].name, "id": label}
        if "Aura" in face.type_line or ("Equipment" in face.type_line and rng.random() < 0.5):
            kind = "Land" if "Enchant land" in face.text or "Enchant Forest" in face.text else "Creature"
            hosts = [
                other for other, host in cards.items() if kind in host.faces[0].type_line and other != label
            ]
            entry["attached_to"] = rng.choice(PLAYERS if "Enchant player" in face.text else hosts)
        battlefield[rng.choice(PLAYERS)].append(entry)
    sources = [label for label, card in cards.items() if "{T}: Add" in card.faces[0].text]
    asks = [{"tap": label} for label in rng.sample(sources, min(2, len(sources)))]
    return {"battlefield": battlefield}, [
        *asks,
        {"destroys": "hellkite", "x": rng.randrange(6)},
        {"destroys": "Wrath of God"},
    ]


def statuses(seeds):
    """The count of each status for each question, and the unread lines that were to blame."""
    pool = most_played_permanents(legal(Library.open().unread_cards()))
    counts, blamed = Counter(), Counter()
    for seed in seeds:
        data, asks = real_board(pool, seed)
        board = hellkite.Board.from_dict(data)
        for ask in asks:
            reply = hellkite.ask(board, ask)
            counts[next(iter(ask)), reply.status] += 1
            blamed.update(f"{next(iter(ask))} | {each.card}: {each.text}" for each in reply.unread)
    return counts, blamed


def questions_about(card):
    """Each face in the thick of things: attacking, blocked, with replacement effects about."""
    for face in card.faces:
        name = card.name if len(card.faces) == 1 else face.name
        it = {"card": name, "id": "it", "attacking": "bob"}
        if "Aura" in face.type_line or "Equipment" in face.type_line:
            it = {"card": name, "id": "it", "attached_to": "knight"}
        knight = {"card": "White Knight", "id": "knight", "attacking": "bob"}
        bears = {"card": "Grizzly Bears", "id": "bears", "blocking": "it" if "attacking" in it else "knight"}
        yours = [
            knight,
            "Forest",
            "Mana Reflection",
            "Doubling Season",
            {"card": "Steel Hellkite", "attacking": "bob"},
        ]
        data = {"battlefield": {"you": yours, "bob": [bears, "Exotic Orchard"]}, "effects": [{"card": name}]}
        asks = [
            {"tap": "you/Forest#1"},
            {"characteristics": "knight"},
            {"replace": "damage", "source": "knight", "to": "bob", "amount": 3, "combat": True},
            {"replace": "counters", "to": "knight", "kind": "+1/+1", "amount": 2},
            {"replace": "tokens", "token": "Treasure", "amount": 1},
            {"replace": "life", "to": "you", "amount": 2},
            {"pay": name},
            {"pay": "{X}", "max-x": True},
            {"destroys": "you/Steel Hellkite#1", "x": 2, "after": "combat"},
        ]
        if "Instant" in face.type_line or "Sorcery" in face.type_line:
            asks += [
                {"destroys": name, "x": 2},
                {"replace": "damage", "source": name, "to": "bears", "amount": 2},
            ]
        else:
            yours.append(it)
            asks += [
                {question: "it"}
                for question in ("could-produce", "tap", "mana-value", "characteristics", "triggers")
            ]
            asks += [{"destroys": "it", "x": 2}, {"enters": name, "x": 2}, {"combat-damage": "bears"}]
            asks += [{"can-activate": "it", "ability": number} for number in (1, 2)]
            asks += [{"pay": "it", "ability": 1}]
        yield data, asks


def crashes(card):
    """What went wrong other than a clear refusal."""
    found = []
    for data, asks in questions_about(card):
        try:
            board = hellkite.Board.from_dict(data)
        except hellkite.InputError:
            continue
        for ask in asks:
            try:
                str(hellkite.ask(board, ask, timeout=5))
            except hellkite.InputError:
                continue
            except Exception as error:
                found.append(f"{card.name}, {ask}: {error!r}")
    return found


def main(job, number=None):
    if job == "boards":
        counts, blamed = statuses(range(int(number or 500)))
        for line, times in blamed.most_common(60):
            print(times, line[:240])
        for question in ("tap", "destroys"):
            row = {status: n for (asked, status), n in counts.items() if asked == question}
            print(question, row, f"{(row.get('exact', 0) + row.get('depends', 0)) / sum(row.values()):.1%}")
        return
    cards = list(Library.open().unread_cards())[:: int(number or 1)]
    with Pool() as workers:
        found = [line for lines in workers.imap_unordered(crashes, cards, 50) for line in lines]
    print(*found, f"{len(cards):,} cards, {len(found)} crashes", sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
